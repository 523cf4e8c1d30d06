/** What lies over a camera's picture: its three buttons, and arrows to what is out of sight. */

import { around, distance, grown, least, middleOf, overlap } from "./boxes.js";
import { TARGET } from "./framing.js";

/** @typedef {import("./boxes.js").Box} Box */
/** @typedef {import("./boxes.js").Point} Point */

/** In pixels: from the picture's edge to an arrow's middle, and between the places that one may take. */
const INSET = TARGET / 2 + 4;
const STEP = 8;
/** Things within this angle share an arrow, so that there are never more than four. */
const SAME_WAY = (2 * Math.PI) / 5;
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

  /**
   * An arrow for each direction, where it hides nothing that is asked.
   * @param {Element[]} unseen in the order in which arrows lead to them
   * @param {Element[]} seen
   */
  point(unseen, seen) {
    const frame = this.layer.getBoundingClientRect();
    const middle = middleOf(frame);
    const groups = byDirection(unseen, middle);
    /** @type {Box[]} */
    const controls = [this.buttons.getBoundingClientRect()];
    const targets = seen.map((thing) => thing.getBoundingClientRect());
    this.#leads.clear();
    this.arrows.forEach((arrow, index) => {
      arrow.hidden = index >= groups.length;
      if (arrow.hidden) return;
      const { leader, things } = groups[index];
      const goal = spotOf(leader);
      const free = spotsAlong(grown(frame, -INSET)).filter((spot) => !hidden(controls, spot));
      const spot = least(free, (each) => distance(each, goal) + hidden(targets, each) * 1e4) ?? middle;
      controls.push(around(spot, TARGET, TARGET));
      Object.assign(arrow.style, { left: `${spot.x - frame.x}px`, top: `${spot.y - frame.y}px` });
      arrow.style.setProperty("--kt-towards", `${bearing(leader, middle)}rad`);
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

/** Each thing goes with the leader that lies most nearly its way, and keeps its order. @param {Element[]} things @param {Point} middle */
function byDirection(things, middle) {
  const bearings = things.map((thing) => bearing(thing, middle));
  /** @param {number} one @param {number} other */
  const apart = (one, other) => Math.acos(Math.cos(bearings[one] - bearings[other]));
  /** @type {number[]} */
  const leaders = [];
  for (const each of things.keys()) if (leaders.every((leader) => apart(leader, each) > SAME_WAY)) leaders.push(each);
  const followed = things.map((_, each) => least(leaders, (leader) => apart(leader, each)));
  return leaders.map((leader) => ({
    leader: things[leader],
    things: things.filter((_, each) => followed[each] === leader),
  }));
}

/** @param {Element} thing */
const spotOf = (thing) => middleOf(thing.getBoundingClientRect());

/** @param {Element} thing @param {Point} from */
const bearing = (thing, from) => Math.atan2(spotOf(thing).y - from.y, spotOf(thing).x - from.x);

/** @param {Box} box @returns {Point[]} */
function spotsAlong({ x, y, width, height }) {
  const steps = (/** @type {number} */ length) =>
    Array.from({ length: Math.max(0, length / STEP) + 1 }, (_, n) => n * STEP);
  return [
    ...steps(width).flatMap((right) => [y, y + height].map((edge) => ({ x: x + right, y: edge }))),
    ...steps(height).flatMap((down) => [x, x + width].map((edge) => ({ x: edge, y: y + down }))),
  ];
}
