/** Puts on a pull: plays its reel, and adds the cries, the sounds and the countdown. */

import { isStill, linger, pause } from "../js/motion.js";
import { Reel } from "./reel.js";
import { Scene } from "./scene.js";
import * as sounds from "./sounds.js";
import { Steering } from "./steering.js";
import { draw } from "./svg.js";

const RIM_Y = 66;
const WOBBLE_DEGREES = 6;
const COUNTDOWN_SECONDS = 20;
const HASTE = { watching: 0.06, steering: 0.5 };
const FINGER_PIXELS = 56;
const ENDING_MS = { alarm: 2500, safe: 500 };
const MAKING_ROOM_MS = 250;

export class Stage {
  /** The pull being shown. @type {Reel | null} */
  reel = null;

  /**
   * @param {HTMLElement} nest
   * @param {{steer: (paw: [number, number]) => void, sound: (notes: object[]) => void}} outside
   */
  constructor(nest, { steer, sound }) {
    this.nest = nest;
    this.sound = sound;
    this.root = nest.querySelector("#stage");
    this.signals = nest.querySelector("#signals");
    this.scene = new Scene(nest.querySelector(".nest-picture"));
    this.steering = new Steering(nest, steer);
    nest.addEventListener("click", ({ target }) => {
      if (target.closest(".grab")) this.root.dataset.grabbed = "";
    });
  }

  /**
   * @param {import("./reel.js").Frame} frame
   * @param {boolean} mine whether this screen may steer
   */
  receive(frame, mine) {
    if (this.reel?.continuesWith(frame)) this.reel.add(frame);
    else this.show(new Reel([frame], true), mine);
    // The paw and the countdown cannot wait for the reel to catch up.
    if (mine && frame.steered) this.steering.follow(frame.paw);
    else this.steering.end();
    this.#count(frame);
  }

  /** @param {Reel} reel @param {boolean} mine */
  show(reel, mine) {
    this.clear();
    Object.assign(this, { reel, mine, lift: 0, upright: null, whispered: new Set() });
    this.#draw(performance.now(), performance.now());
  }

  /**
   * Waits for the reel to run out and its ending to sink in, and then makes room for the path.
   * @param {string | null} [alarm]
   * @param {{egg: number, knocked: boolean} | null} [blamed]
   */
  async finish(alarm, blamed) {
    const { reel } = this;
    while (!reel.ended && !isStill()) await pause(30);
    reel.skipToEnd();
    this.#enter(reel.newest);
    if (alarm) this.#cry(this.signals.dataset.alarm, alarm);
    if (blamed) this.scene.blame(blamed);
    await linger(this.enteredAt + ENDING_MS[reel.newest.stage] - performance.now());
    this.root.dataset.over = "";
    this.#cry("");
    await pause(MAKING_ROOM_MS);
  }

  /** @param {{pole: number[], eggs: number[][]}} nest */
  async refill(nest) {
    this.reel = null;
    this.root.dataset.stage = "pour";
    delete this.root.dataset.wobbly;
    this.scene.reset();
    this.sound(sounds.POUR);
    await this.scene.pour(nest);
  }

  /** Gives way to the nest at rest. */
  clear() {
    this.reel = null;
    this.steering.end();
    this.scene.reset();
    for (const flag of ["stage", "grabbed", "over", "wobbly", "untouched", "idle"]) delete this.root.dataset[flag];
    this.#cry("");
    this.#count({});
  }

  #draw(now, before) {
    const { reel, steering, scene } = this;
    const seconds = Math.max(0, now - before) / 1000;
    const frame = reel.advance(seconds, steering.paw ? HASTE.steering : HASTE.watching);
    scene.show(frame.picture);
    if (frame.stage === "reach" || frame.stage === "lift") {
      scene.hold(frame.egg, steering.paw ?? frame.paw);
      this.#uncover(frame.egg);
      if (steering.paw?.[1] > RIM_Y) this.#whisper("rim");
    }
    scene.frame(seconds, { wide: frame.stage === "alarm", lift: steering.paw ? this.lift : 0 });
    this.#enter(frame);
    this.#watchThePole();
    this.root.toggleAttribute("data-untouched", !!steering.paw && !steering.touched);
    this.root.toggleAttribute("data-idle", steering.wantsDrag);
    requestAnimationFrame((next) => this.reel === reel && this.#draw(next, now));
  }

  /** If the finger is on the egg, the whole nest moves up from under it. */
  #uncover(egg) {
    const finger = this.steering.finger();
    if (!finger || this.lift) return;
    const { x, y, width, height } = this.scene.eggs[egg].getBoundingClientRect();
    const [across, below] = [finger.x - x - width / 2, finger.y - y - height / 2];
    if (Math.hypot(across, below) > FINGER_PIXELS * 0.8) return;
    this.lift = (FINGER_PIXELS - Math.max(0, below)) / this.scene.picture.getScreenCTM().a;
  }

  /** @param {import("./reel.js").Frame} frame */
  #enter({ stage, egg }) {
    const before = this.root.dataset.stage;
    if (stage === before) return;
    this.root.dataset.stage = stage;
    this.enteredAt = performance.now();
    this.#cry(this.signals.dataset[stage] ?? "", stage);
    if (before === "lift" && stage !== "alarm") this.scene.pocket(egg);
    if (stage === "safe") this.sound(sounds.SAFE);
    if (stage === "alarm") {
      this.scene.startle();
      this.sound(sounds.ALARM);
      if (this.mine && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 40, 200]);
    }
  }

  #watchThePole() {
    this.upright ??= this.scene.lean;
    const wobbly = Math.abs(this.scene.lean - this.upright) > WOBBLE_DEGREES;
    this.root.toggleAttribute("data-wobbly", wobbly);
    if (wobbly && this.#whisper("wobble")) this.sound(sounds.WOBBLE);
  }

  /** Tells a screen reader, once in a pull. @param {string} news */
  #whisper(news) {
    if (this.whispered.has(news)) return false;
    this.whispered.add(news);
    this.signals.querySelector(".whisper").textContent = this.signals.dataset[news];
    return true;
  }

  #cry(text, picture) {
    const cry = this.signals.querySelector(".cry");
    cry.replaceChildren();
    if (!text) return;
    draw(draw(cry, "svg", { "aria-hidden": "true" }), "use", { href: `#cry-${picture}` });
    cry.append(text);
  }

  #count({ patience = Infinity, time = Infinity, stage, finisher, again }) {
    const [clock, seconds] = time <= patience ? ["time", time] : ["patience", patience];
    const countdown = this.signals.querySelector(".countdown");
    const news = finisher ?? (again && stage === "reach" && seconds > COUNTDOWN_SECONDS ? "again" : null);
    countdown.hidden = !news && seconds > COUNTDOWN_SECONDS;
    if (countdown.hidden) return;
    if (news) {
      countdown.textContent = this.signals.dataset[news];
      return void this.#whisper(news);
    }
    countdown.textContent = this.signals.dataset[clock].replace("#", seconds);
    if (seconds % 10 === 0) this.signals.querySelector(".whisper").textContent = countdown.textContent;
  }
}
