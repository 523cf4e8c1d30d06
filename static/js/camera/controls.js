/** What lies over a camera's picture: its three buttons, and arrows to what is out of sight. */

import { around, distance, grown, least, middleOf, overlap } from "./boxes.js";
import { TARGET } from "./framing.js";

/** @typedef {import("./boxes.js").Box} Box */
/** @typedef {import("./boxes.js").Point} Point */

/** In pixels: from the picture's edge to an arrow's middle, and between the places that one may take. */
const INSET = TARGET / 2 + 4;
const STEP = 8;
/** The buttons for going back stay this long after that is done, so that one tap too many still lands on them. */
const LINGER_MS = 800;

export class Controls {
  /** @type {Map<HTMLElement, Element[]>} */
  #leads = new Map();
  #tidying = 0;

  /** @param {(wish: string) => void} pressed @param {(things: Element[]) => void} followed */
  constructor(pressed, followed) {
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("kt-camera"));
    this.layer = /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
    this.buttons = /** @type {HTMLElement} */ (this.layer.querySelector(".kt-lenses"));
    this.arrows = [...this.layer.querySelectorAll("button")].filter((button) => button.matches(".kt-arrow"));
    this.layer.addEventListener("click", ({ target }) => {
      const button = /** @type {Element} */ (target).closest("button");
      if (button?.matches(".kt-arrow")) followed(this.#leads.get(button) ?? []);
      else if (button && button.getAttribute("aria-disabled") !== "true") pressed(button.name);
    });
  }

  /** What the buttons cover of the top right corner, in pixels. */
  get corner() {
    return { width: this.buttons.offsetWidth, height: this.buttons.offsetHeight };
  }

  /** @param {import("./view.js").View} view @param {boolean} isMoving */
  show(view, isMoving) {
    this.layer.toggleAttribute("data-moving", isMoving);
    clearTimeout(this.#tidying);
    if (view.isZoomed) this.layer.classList.add("kt-close");
    else this.#tidying = setTimeout(() => this.layer.classList.remove("kt-close"), view.isByHand ? LINGER_MS : 0);
    for (const button of this.buttons.querySelectorAll("button")) {
      button.setAttribute("aria-disabled", String(button.name === "closer" ? view.isClosest : !view.isZoomed));
    }
  }

  /** @param {Element} thing */
  arrowTo(thing) {
    return this.arrows.find((arrow) => this.#leads.get(arrow)?.includes(thing));
  }

  /** At most one arrow for each edge, where it hides nothing that is asked. @param {Element[]} unseen @param {Element[]} seen */
  point(unseen, seen) {
    const frame = this.layer.getBoundingClientRect();
    const middle = middleOf(frame);
    const spotOf = (/** @type {Element} */ thing) => middleOf(thing.getBoundingClientRect());
    /** @type {Box[]} */
    const controls = [this.buttons.getBoundingClientRect()];
    const targets = seen.map((thing) => thing.getBoundingClientRect());
    this.#leads.clear();
    this.arrows.forEach((arrow, edge) => {
      const things = unseen.filter((thing) => edgeTowards(spotOf(thing), frame) === edge);
      arrow.hidden = !things.length;
      if (arrow.hidden) return;
      const goal = least(things.map(spotOf), (spot) => distance(spot, middle));
      const free = spotsAlong(grown(frame, -INSET)).filter((spot) => !hidden(controls, spot));
      const spot = least(free, (each) => distance(each, goal) + hidden(targets, each) * 1e4) ?? middle;
      controls.push(around(spot, TARGET, TARGET));
      Object.assign(arrow.style, { left: `${spot.x - frame.x}px`, top: `${spot.y - frame.y}px` });
      arrow.style.setProperty("--kt-towards", `${Math.atan2(goal.y - middle.y, goal.x - middle.x)}rad`);
      arrow.classList.toggle(
        "kt-hinted",
        things.some((thing) => thing.matches("[data-hint]")),
      );
      this.#leads.set(arrow, things);
    });
  }
}

/** How many of them an arrow there would lie on. @param {Box[]} boxes @param {Point} spot */
function hidden(boxes, spot) {
  return boxes.filter((box) => overlap(box, around(spot, TARGET, TARGET))).length;
}

/** 0 to 3 for the top, the right, the bottom and the left. @param {Point} spot @param {Box} frame */
function edgeTowards(spot, frame) {
  const middle = middleOf(frame);
  const [right, down] = [(spot.x - middle.x) / frame.width, (spot.y - middle.y) / frame.height];
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? 1 : 3;
  return down > 0 ? 2 : 0;
}

/** @param {Box} box @returns {Point[]} */
function spotsAlong({ x, y, width, height }) {
  const steps = (/** @type {number} */ length) =>
    Array.from({ length: Math.max(0, length / STEP) + 1 }, (_, n) => n * STEP);
  return [
    ...steps(width).flatMap((right) => [y, y + height].map((edge) => ({ x: x + right, y: edge }))),
    ...steps(height).flatMap((down) => [x, x + width].map((edge) => ({ x: edge, y: y + down }))),
  ];
}
