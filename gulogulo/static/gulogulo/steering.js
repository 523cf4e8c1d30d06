/** Turns a finger, a mouse or keys into positions for the paw. The server does all the rest. */

import { followFinger } from "../js/finger.js";
import { clamp } from "./svg.js";

const SEND_MS = 34;
const REACH = { x: [-130, 130], y: [8, 190] };
const NUDGE_MM = 6;
const GLIDE_MM = 1.5;
/** After this long without a frame the server is not hearing us either, and the paw waits. */
const SILENCE_MS = 1000;
const IDLE_MS = 700;
/** A finger this near the screen's top can go no further. */
const EDGE_PIXELS = 48;

const WAYS = {
  nw: [-1, 1], n: [0, 1], ne: [1, 1],
  w: [-1, 0], e: [1, 0],
  sw: [-1, -1], s: [0, -1], se: [1, -1],
};
const KEYS = {
  ArrowUp: "n", ArrowRight: "e", ArrowDown: "s", ArrowLeft: "w",
  Home: "nw", PageUp: "ne", End: "sw", PageDown: "se",
  7: "nw", 8: "n", 9: "ne", 4: "w", 6: "e", 1: "sw", 2: "s", 3: "se",
};

export class Steering {
  /** Where the paw is, in the nest's millimetres, or null while it is not ours to move. */
  paw = null;
  touched = false;
  #goal = null;
  #keys = new Set();
  #heardAt = 0;
  #movedAt = 0;
  #sent = "";

  /** @param {HTMLElement} nest @param {(paw: [number, number]) => void} send */
  constructor(nest, send) {
    this.picture = nest.querySelector(".nest-picture");
    this.pad = nest.querySelector(".steering");
    this.send = send;
    /** Where the finger is that is down on the board, if there is one. */
    this.finger = followFinger(nest.closest(".race") ?? nest, (target) => !target.closest(".nudges"), (dx, dy) => this.#drag(dx, dy));
    addEventListener("keydown", (event) => this.#key(event));
    // Browsers guess at :focus-visible, and may guess a keyboard after a drag.
    addEventListener("keydown", () => this.pad.toggleAttribute("data-keys", true), true);
    addEventListener("pointerdown", () => this.pad.toggleAttribute("data-keys", false), true);
    addEventListener("keyup", (event) => this.#keys.delete(KEYS[event.key]));
    addEventListener("blur", () => this.#keys.clear());
    const nudges = nest.querySelector(".nudges");
    nudges.dataset.labels.split("|").forEach((ariaLabel, index) => {
      const value = Object.keys(WAYS)[index];
      const button = Object.assign(document.createElement("button"), { value, ariaLabel });
      button.addEventListener("click", () => this.#nudge([value]));
      nudges.append(button);
    });
  }

  /** Hears from the server where it has the paw. @param {[number, number]} paw */
  follow(paw) {
    const now = performance.now();
    const adrift = now - this.#heardAt > SILENCE_MS || now - this.#movedAt > 2 * SILENCE_MS;
    this.#heardAt = now;
    if (!this.paw) this.#begin();
    else if (!adrift) return;
    this.paw = this.#goal = paw;
    this.#sent = String(paw);
  }

  /** Whether the paw waits for a drag: the first, or another after one that fell short. */
  get wantsDrag() {
    if (!this.paw || this.pad.hasAttribute("data-keys")) return false;
    const hasRoom = this.finger()?.y > EDGE_PIXELS;
    return !this.touched || (!hasRoom && performance.now() - this.#movedAt > IDLE_MS);
  }

  end() {
    clearInterval(this.timer);
    this.paw = null;
    this.pad.hidden = true;
    this.#keys.clear();
  }

  #begin() {
    this.touched = false;
    this.timer = setInterval(() => this.#step(), SEND_MS);
    this.pad.hidden = false;
    if (!document.activeElement.matches("textarea, input[type=text]")) {
      this.pad.focus({ preventScroll: true });
    }
  }

  #step() {
    const [dx, dy] = [this.#goal[0] - this.paw[0], this.#goal[1] - this.paw[1]];
    const part = Math.min(1, GLIDE_MM / Math.hypot(dx, dy));
    this.paw = [this.paw[0] + dx * part, this.paw[1] + dy * part];
    const paw = this.paw.map((mm) => Math.round(mm * 10) / 10);
    if (String(paw) === this.#sent) return;
    this.#sent = String(paw);
    this.#movedAt = performance.now();
    this.send(paw);
  }

  /** The paw moves as the finger does, wherever that is, so the finger need not cover the egg. */
  #drag(dx, dy) {
    if (!this.paw) return;
    const scale = this.picture.getScreenCTM().a;
    if (this.#aim(this.paw[0] + dx / scale, this.paw[1] - dy / scale)) this.paw = this.#goal;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const way = KEYS[event.key];
    if (!way || !this.paw || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.target.closest("input, textarea, dialog")) return;
    event.preventDefault();
    this.#keys.add(way);
    this.#nudge([...this.#keys], event.repeat);
  }

  /** @param {string[]} ways @param {boolean} [held] a held key must not run ahead of the paw */
  #nudge(ways, held = false) {
    if (!this.paw) return;
    const [dx, dy] = [0, 1].map((axis) => ways.reduce((sum, way) => sum + WAYS[way][axis], 0));
    const stride = NUDGE_MM / (Math.hypot(dx, dy) || 1);
    const [x, y] = held ? this.paw : this.#goal;
    this.#aim(x + dx * stride, y + dy * stride);
  }

  #aim(x, y) {
    const now = performance.now();
    if (now - this.#heardAt > SILENCE_MS) return false;
    this.#movedAt = now;
    this.touched = true;
    this.#goal = [clamp(x, ...REACH.x), clamp(y, ...REACH.y)];
    return true;
  }
}
