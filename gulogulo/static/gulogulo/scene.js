/** Draws the moving nest: eggs, pole, paw and camera. Positions are millimetres, with y upwards. */

import { animate } from "../js/motion.js";
import { EGGS, GONE, PER_MM } from "./reel.js";
import { clamp, draw, set, spotOf } from "./svg.js";

const POLE_LENGTH = 165;
const BAG = { x: -80, y: -180 };
const HINT = { below: 26, lowest: -20 };
const FEATHERS = 9;

export class Scene {
  /** @param {SVGSVGElement} picture */
  constructor(picture) {
    this.picture = picture;
    this.camera = picture.querySelector(".camera");
    this.uproar = picture.querySelector(".uproar");
    const bodies = picture.querySelector(".bodies");
    this.arm = draw(draw(bodies, "g", { class: "arm" }), "use", { href: "#paw-arm" });
    this.pole = draw(bodies, "use", { href: "#pole" });
    this.eggs = Array.from({ length: EGGS }, (_, egg) => {
      const holder = draw(bodies, "g");
      draw(holder, "use", { href: `#egg-${egg}` });
      return holder;
    });
    this.grip = draw(bodies, "g", { class: "grip" });
    this.band = draw(this.grip, "line", { class: "band" });
    this.halo = draw(this.grip, "circle", { class: "halo", r: 17 });
    this.claws = draw(draw(this.grip, "g", { class: "claws" }), "use", { href: "#paw-claws" });
    this.hint = draw(this.grip, "g", { class: "hint" });
    draw(this.hint, "use", { href: "#sign-finger" });
    this.reset();
  }

  reset() {
    this.view = { zoom: 1, lift: 0 };
    this.side = 0;
    this.camera.removeAttribute("transform");
    this.blamed?.mark.remove();
    this.blamed = null;
    this.uproar.replaceChildren();
  }

  /** @param {number[]} picture */
  show(picture) {
    [...this.eggs, this.pole].forEach((body, index) => {
      const [x, y, angle] = picture.slice(3 * index, 3 * index + 3);
      const degrees = body === this.pole ? angle / 10 : angle;
      body.classList.toggle("bagged", y === GONE);
      if (y === GONE) return;
      set(body, { transform: `translate(${x / PER_MM} ${-y / PER_MM})rotate(${-degrees})` });
    });
    this.#followBlamed();
    this.lean = -picture.at(-1) / 10;
    this.bellX = spotOf(this.pole).x + POLE_LENGTH * Math.sin((this.lean * Math.PI) / 180);
  }

  /** @param {number} egg @param {[number, number]} paw */
  hold(egg, [x, y]) {
    const held = spotOf(this.eggs[egg]);
    this.side ||= held.x < 0 ? -1 : 1;
    const paw = { transform: `translate(${x} ${-y})scale(${this.side} 1)` };
    set(this.arm, paw);
    set(this.claws, paw);
    set(this.halo, { transform: `translate(${held.x} ${held.y})` });
    set(this.hint, { transform: `translate(${held.x} ${Math.min(held.y + HINT.below, HINT.lowest)})` });
    set(this.band, { x1: held.x, y1: held.y, x2: x, y2: -y - 12 });
  }

  /**
   * Eases the camera towards a view that has the bell in it.
   * @param {number} seconds since it last moved
   * @param {{wide: boolean, lift: number}} wish `lift` moves the nest up, in millimetres
   */
  frame(seconds, { wide, lift }) {
    const room = this.picture.clientWidth / this.picture.getScreenCTM().a / 2;
    const needed = Math.max(Math.abs(this.bellX) + 16, wide ? 135 : 0);
    const ease = 1 - Math.exp(-6 * seconds);
    this.view.zoom += (clamp(room / needed || 1, 0.52, 1) - this.view.zoom) * ease;
    this.view.lift += (lift - this.view.lift) * ease;
    const { zoom, lift: up } = this.view;
    set(this.camera, { transform: `translate(0 ${-up.toFixed(1)})scale(${zoom.toFixed(3)})` });
  }

  /** The stolen egg flies into the bag. @param {number} egg */
  async pocket(egg) {
    const from = spotOf(this.eggs[egg]);
    const loot = draw(this.uproar, "use", { href: `#egg-${egg}` });
    const at = ({ x, y }, size) => ({ transform: `translate(${x}px, ${y}px) scale(${size})` });
    const flight = [at(from, 1), at({ x: from.x, y: from.y - 30 }, 1.5), at(BAG, 0.4)];
    await animate(loot, flight, { duration: 800, easing: "ease-in-out" });
    loot.remove();
  }

  /** Rings the egg that set off the alarm, above all the others. */
  blame({ egg, knocked }) {
    if (this.eggs[egg].matches(".bagged")) return;
    const mark = draw(this.camera, "g", { class: "blame", "data-egg": egg });
    for (const _ of ["edge", "ring"]) draw(mark, "circle", { class: "blamed", r: 18 });
    if (knocked) draw(mark, "use", { href: "#sign-knock", x: 16 * Math.sign(this.lean), y: -10 });
    this.blamed = { mark, egg };
    this.#followBlamed();
  }

  #followBlamed() {
    if (!this.blamed) return;
    const { x, y } = spotOf(this.eggs[this.blamed.egg]);
    set(this.blamed.mark, { transform: `translate(${x} ${y})` });
  }

  /** The vulture is out of bed. */
  startle() {
    const vulture = draw(this.uproar, "g", { class: "startled" });
    for (const side of [1, -1]) {
      const shoulder = draw(vulture, "g", { transform: `scale(${side} 1)` });
      draw(shoulder, "use", { href: "#vulture-wing", class: "wing" });
    }
    draw(vulture, "use", { href: "#vulture-awake" });
    for (let number = 0; number < FEATHERS; number++) {
      const way = draw(this.uproar, "g", { transform: `translate(0 -120)rotate(${number * 40 + 15})` });
      draw(way, "use", { href: "#feather", class: "feather" });
    }
  }

  /**
   * Eggs rain into the nest, the lowest first, and the pole is stuck between them.
   * @param {{pole: number[], eggs: number[][]}} nest in hundredths of a millimetre
   */
  async pour(nest) {
    this.uproar.replaceChildren();
    const degrees = (angle) => (angle / 10_000) * (180 / Math.PI);
    const pose = ([x, y, angle], per) => [(x / 100) * PER_MM, (y / 100) * PER_MM, degrees(angle) * per];
    this.show([...nest.eggs.flatMap((egg) => pose(egg, 1)), ...pose(nest.pole, 10)]);
    const bodies = [...this.eggs].sort((one, other) => spotOf(other).y - spotOf(one).y);
    const fall = [
      { translate: "0 -230px", opacity: 0, easing: "ease-in" },
      { translate: "0 0", opacity: 1, offset: 0.75, easing: "ease-out" },
      { translate: "0 -5px", offset: 0.87, easing: "ease-in" },
      { translate: "0 0" },
    ];
    const drop = (body, turn) => animate(body, fall, { duration: 420, delay: 30 * turn, fill: "backwards", easing: "linear" });
    await Promise.all([...bodies, this.pole].map(drop));
  }
}
