/** The part of an `<svg data-zoom>` that is in sight, which is its viewBox. */

import { isStill } from "../motion.js";
import { around, middleOf } from "./boxes.js";

/** @typedef {import("./boxes.js").Box} Box */
/** @typedef {import("./boxes.js").Point} Point */

const CLOSEST = 5;
const GLIDE_MS = 400;
/** @type {WeakMap<Element, View>} */
const views = new WeakMap();

/** @param {Element} svg */
export function viewOf(svg) {
  const view = views.get(svg) ?? new View(/** @type {SVGSVGElement} */ (svg));
  views.set(svg, view);
  return view;
}

export class View {
  /** @type {Box | null} */
  #part = null;
  #glides = 0;
  /** Whether a finger is on it. */
  isHeld = false;
  isGliding = false;
  /** Whether the player has put it where it is. */
  isByHand = false;
  /** In pixels: how far it may pass the picture's right edge, so that nothing has to stay under the controls. */
  slack = 0;
  /** Called whenever it has moved, or been taken hold of or let go. */
  changed = () => {};

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    const { x, y, width, height } = svg.viewBox.baseVal;
    this.svg = svg;
    this.whole = { x, y, width, height };
    this.size = { width: svg.clientWidth, height: svg.clientHeight };
  }

  get isZoomed() {
    return this.#part !== null;
  }

  get isClosest() {
    return this.box.width < this.#narrowest * 1.001;
  }

  /** It goes by the screen's longer side, so that a sheet which leaves only a strip does not shrink everything. */
  get #narrowest() {
    const { whole, size } = this;
    return (Math.max(whole.width, whole.height) / CLOSEST) * Math.min(1, size.width / size.height || 1);
  }

  /** What is in sight, in the picture's units. */
  get box() {
    return this.fitted(this.#part ?? this.whole);
  }

  /** Pixels to a unit. */
  get scale() {
    return this.size.width / this.box.width;
  }

  /** @param {Point} onScreen @returns {Point} */
  pointAt({ x, y }) {
    const [frame, box, scale] = [this.svg.getBoundingClientRect(), this.box, this.scale];
    return { x: box.x + (x - frame.x) / scale, y: box.y + (y - frame.y) / scale };
  }

  /** @param {Element} element @returns {Box} */
  boxOf(element) {
    const rect = element.getBoundingClientRect();
    return { ...this.pointAt(rect), width: rect.width / this.scale, height: rect.height / this.scale };
  }

  /** The nearest that it can come to showing that point in the middle, at that scale. @param {Point} middle @param {number} scale */
  at(middle, scale) {
    return this.fitted(around(middle, this.size.width / scale, this.size.height / scale));
  }

  /** The box in the shape of the screen, neither too close nor beyond the picture's edge. @param {Box} box @returns {Box} */
  fitted(box) {
    const { whole, size } = this;
    const shape = size.width / size.height || 1;
    const widest = Math.max(whole.width, whole.height * shape);
    const width = Math.min(widest, Math.max(box.width, box.height * shape, this.#narrowest));
    const height = width / shape;
    const slack = Math.min((this.slack * width) / (size.width || 1), widest - width);
    const { x, y } = middleOf(box);
    return {
      x: place(x, width, whole.x, whole.width + slack),
      y: place(y, height, whole.y, whole.height),
      width,
      height,
    };
  }

  /** What would be in sight if it came that much closer to a point on the screen. @param {number} wanted @param {Point} onScreen */
  closer(wanted, onScreen) {
    const [box, pivot] = [this.box, this.pointAt(onScreen)];
    const { width, height } = this.at(pivot, this.scale * wanted);
    const share = width / box.width;
    return { x: pivot.x - (pivot.x - box.x) * share, y: pivot.y - (pivot.y - box.y) * share, width, height };
  }

  /** What would be in sight if the picture were pushed by so many pixels. @param {number} right @param {number} down */
  pushed(right, down) {
    const { box, scale } = this;
    return { ...box, x: box.x - right / scale, y: box.y - down / scale };
  }

  /** @param {Box} wanted */
  jump(wanted) {
    this.#stop();
    this.#show(wanted);
    this.changed();
  }

  /** Resolves on arrival, or when something else takes over. @param {Box} wanted */
  async glide(wanted) {
    if (this.isHeld) return;
    const [from, to, began] = [this.box, this.fitted(wanted), performance.now()];
    if (Math.hypot(to.x - from.x, to.y - from.y, to.width - from.width) * this.scale < 0.5) return this.jump(to);
    const mine = ++this.#glides;
    this.isGliding = true;
    this.changed();
    while (mine === this.#glides) {
      const part = isStill() ? 1 : (performance.now() - began) / GLIDE_MS;
      if (part >= 1) return this.jump(to);
      this.#show(between(from, to, part * part * (3 - 2 * part)));
      await new Promise(requestAnimationFrame);
    }
  }

  /** @param {boolean} yes */
  hold(yes) {
    this.isHeld = yes;
    if (yes) this.#stop();
    this.changed();
  }

  /** Morphing resets the viewBox. */
  restore() {
    if (this.#part) this.#show(this.#part);
  }

  /**
   * Takes note of the svg's size, and says whether it is a new one. The same spot stays in the middle.
   * When the device is turned as much stays in sight, and otherwise everything stays as large.
   * @param {boolean} [isTurned]
   */
  measure(isTurned = false) {
    const [old, box, scale] = [this.size, this.box, this.scale];
    const { clientWidth: width, clientHeight: height } = this.svg;
    if (!width || !height || (width === old.width && height === old.height)) return false;
    this.size = { width, height };
    const growth = isTurned ? Math.sqrt((width * height) / (old.width * old.height)) : 1;
    this.jump(this.#part ? this.at(middleOf(box), scale * growth) : this.whole);
    return true;
  }

  #stop() {
    this.#glides++;
    this.isGliding = false;
  }

  /** @param {Box} wanted */
  #show(wanted) {
    const box = this.fitted(wanted);
    this.#part = box.width < this.fitted(this.whole).width * 0.999 ? box : null;
    const { x, y, width, height } = this.#part ?? this.whole;
    this.svg.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    this.svg.toggleAttribute("data-zoomed", this.isZoomed);
  }
}

/** @param {number} middle @param {number} size @param {number} start @param {number} room */
function place(middle, size, start, room) {
  return size >= room ? start + (room - size) / 2 : Math.max(start, Math.min(middle - size / 2, start + room - size));
}

/** @param {Box} from @param {Box} to @param {number} part @returns {Box} */
function between(from, to, part) {
  const mixed = (/** @type {keyof Box} */ key) => from[key] + (to[key] - from[key]) * part;
  return { x: mixed("x"), y: mixed("y"), width: mixed("width"), height: mixed("height") };
}
