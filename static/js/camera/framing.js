/** Where a camera has to stand to show things. It only works that out, and moves nothing. */

import { distance, grown, holds, least, middleOf, overlap, union } from "./boxes.js";

/** @typedef {import("./boxes.js").Box} Box */
/** @typedef {import("./view.js").View} View */
/** @typedef {{box: Box, rank: number}} Subject One of a higher rank counts for more than all of the lower ones. */

/** In pixels: the least size of something to tap, and of something to follow with the eye. */
export const TARGET = 44;
const VISIBLE = 24;
/** In pixels: what a thing keeps from the edge, so that its glow is seen too. */
const MARGIN = 6;

export class Framing {
  /** @param {View} view @param {{width: number, height: number}} corner what the controls cover, in pixels */
  constructor(view, corner) {
    this.view = view;
    this.corner = corner;
  }

  /** Whether all of a box would be seen, clear of the controls. @param {Box} box @param {Box} [shown] @param {number} [margin] */
  shows(box, shown = this.view.box, margin = MARGIN) {
    const pixel = shown.width / this.view.size.width;
    const [width, height] = [this.corner.width * pixel, this.corner.height * pixel];
    const covered = { x: shown.x + shown.width - width, y: shown.y, width, height };
    return holds(grown(shown, pixel), this.#onBoard(grown(box, margin * pixel))) && !overlap(covered, box);
  }

  /** Close enough to tap each, with as many in sight as fit. @param {Subject[]} subjects @returns {Box} */
  forTapping(subjects) {
    const { box: now, scale } = this.view;
    const smallest = Math.min(...subjects.map(({ box }) => Math.min(box.width, box.height)));
    const far = this.#best(subjects, (TARGET + 0.5) / smallest);
    if (smallest * scale < TARGET && far.width < now.width) return far;
    const near = this.#best(subjects, scale);
    return least([now, near, far], (shown) => -this.#worth(subjects, shown));
  }

  /** Near enough to follow them, as long as all are in sight. @param {Box[]} boxes @returns {Box} */
  forWatching(boxes) {
    const { box: now, scale, size } = this.view;
    const all = union(boxes);
    const smallest = Math.min(...boxes.map((box) => Math.max(box.width, box.height)));
    const room = { width: size.width - 2 * this.corner.width - 16, height: size.height - 32 };
    const closest = Math.max(0.001, Math.min(room.width / all.width, room.height / all.height));
    const isInSight = !this.view.isZoomed || boxes.every((box) => this.shows(box));
    if (isInSight && scale >= Math.min(VISIBLE / smallest, closest)) return now;
    return this.view.at(middleOf(all), Math.min(closest, Math.max(scale, TARGET / smallest)));
  }

  /** The place at that scale that shows the most, and of those the nearest. @param {Subject[]} subjects @param {number} scale */
  #best(subjects, scale) {
    const here = middleOf(this.view.box);
    const { width, height } = this.view.at(here, scale);
    const pixel = width / this.view.size.width;
    const [right, top] = [this.corner.width * pixel, this.corner.height * pixel];
    const boxes = subjects.map(({ box }) => grown(box, MARGIN * pixel));
    // Whatever can be shown together can be shown with one of them against an edge, or against the controls.
    const xs = boxes.flatMap((box) => [box.x + width / 2, box.x + box.width + right - width / 2]);
    const ys = boxes.flatMap((box) => [box.y + height / 2, box.y - top + height / 2]);
    const places = [here.x, ...xs].flatMap((x) => [here.y, ...ys].map((y) => this.view.at({ x, y }, scale)));
    const worths = places.map((place) => this.#worth(subjects, place));
    const most = worths.reduce((high, each) => Math.max(high, each));
    const seenFrom = (/** @type {Box} */ place) =>
      subjects.map(({ box }) => box).filter((box) => this.shows(box, place));
    const away = (/** @type {Box} */ place) =>
      seenFrom(place).reduce((sum, box) => sum + distance(middleOf(box), here), 0);
    const best = least(
      places.filter((_, index) => worths[index] === most),
      away,
    );
    return most ? this.#centred(seenFrom(best), best, scale) : this.view.at(middleOf(boxes[0]), scale);
  }

  /** As near to their middle as keeps them all in sight. @param {Box[]} boxes @param {Box} shown @param {number} scale */
  #centred(boxes, shown, scale) {
    const [from, to] = [middleOf(shown), middleOf(union(boxes))];
    const shares = [1, 0.75, 0.5, 0.25, 0];
    const places = shares.flatMap((down) =>
      shares.map((across) =>
        this.view.at({ x: from.x + (to.x - from.x) * across, y: from.y + (to.y - from.y) * down }, scale),
      ),
    );
    const good = places.filter((place) => boxes.every((box) => this.shows(box, place)));
    return least([...good, shown], (place) => distance(middleOf(place), to));
  }

  /** @param {Subject[]} subjects @param {Box} shown */
  #worth(subjects, shown) {
    return subjects.reduce(
      (sum, { box, rank }) => sum + (this.shows(box, shown) ? (subjects.length + 1) ** rank : 0),
      0,
    );
  }

  /** What sticks out over the picture's edge can never be shown. @param {Box} box @returns {Box} */
  #onBoard(box) {
    const { whole } = this.view;
    const [x, y] = [Math.max(box.x, whole.x), Math.max(box.y, whole.y)];
    const right = Math.min(box.x + box.width, whole.x + whole.width);
    return { x, y, width: right - x, height: Math.min(box.y + box.height, whole.y + whole.height) - y };
  }
}
