/** Pictures over the board that answer a tap without a word: "again", "not that" and "this". */

import { follow } from "./following.js";
import { drawn } from "./svg.js";

const REFUSAL_MS = 2200;
/** In pixels: about how much room a sign takes. */
const SIZE = 44;

let stopFollowing = () => {};
let timer = 0;

/** @param {string} name a symbol of the frame's @param {string} [kind] */
export const pictureOf = (name, kind = "icon") =>
  drawn("svg", { class: kind, "aria-hidden": "true" }, drawn("use", { href: `#kt-${name}` }));

/** @param {Element} thing awaits its second tap */
export function askAgain(thing) {
  show([["tap-again", thing]]);
}

/** @param {Element} thing @param {Element} board */
export function refuse(thing, board) {
  const here = middleOf(thing);
  const away = (/** @type {Element} */ other) => Math.hypot(...middleOf(other).map((at, axis) => at - here[axis]));
  const lit = [...board.querySelectorAll("[data-lit]:not([data-picked])")].filter(isInSight);
  lit.sort((one, other) => away(one) - away(other));
  const nearest = lit.find((other) => away(other) > SIZE) ?? lit[0];
  /** @type {[string, Element][]} */
  const instead = nearest ? [["finger", nearest]] : [];
  show([["not-that", thing], ...instead]);
  timer = setTimeout(dropSigns, REFUSAL_MS);
}

/** The prompt's picture is easily taken for the thing that it shows. @param {Element} board */
export function pointOut(board) {
  const thing = [...board.querySelectorAll("[data-lit]:not([data-picked])")].find(isInSight);
  if (!thing || board.querySelector("[data-confirm][data-picked]")) return;
  show([["finger", thing]]);
  timer = setTimeout(dropSigns, REFUSAL_MS);
}

export function dropSigns() {
  clearTimeout(timer);
  stopFollowing();
  for (const sign of document.querySelectorAll(".sign-over")) sign.remove();
}

/** @param {[string, Element][]} wanted */
function show(wanted) {
  dropSigns();
  const signs = wanted.map(([name]) => document.body.appendChild(pictureOf(name, `sign-over ${name}`)));
  stopFollowing = follow(() => {
    wanted.forEach(([name, thing], index) => {
      const [x, y] = name === "tap-again" ? besideWords(thing) : middleOf(thing);
      const display = thing.isConnected && thing.getClientRects().length ? "" : "none";
      const [left, top] = onScreen([x, y]);
      Object.assign(signs[index].style, { left: `${left}px`, top: `${top}px`, display });
      if (display === "") uncover(y);
    });
    return signs.map(({ style }) => style.cssText);
  });
}

/** Moves a message out of the way of a sign at that height. @param {number} y */
function uncover(y) {
  const toast = /** @type {HTMLElement} */ (document.getElementById("toast"));
  const { top, bottom } = toast.getBoundingClientRect();
  if (toast.hasChildNodes() && top - SIZE < y && y < bottom + SIZE / 2) toast.dataset.aside = "";
}

/** @param {number[]} spot */
const onScreen = ([x, y]) => [Math.min(x, innerWidth - SIZE), Math.min(y, innerHeight - SIZE)];

/** The spot on a button where a sign hides least of what is being confirmed. @param {Element} thing */
function besideWords(thing) {
  const middle = middleOf(thing);
  if (thing instanceof SVGElement) return middle;
  const { left, right, top } = thing.getBoundingClientRect();
  const spots = [middle[1], top - SIZE / 2].flatMap((y) =>
    [middle[0], right - SIZE / 4, Math.max(left - SIZE / 4, SIZE / 4)].map((x) => onScreen([x, y])),
  );
  const words = wordsOf(thing);
  const shared = (/** @type {number} */ at, /** @type {number} */ from, /** @type {number} */ to) =>
    Math.max(0, Math.min(at + SIZE * 0.8, to) - Math.max(at - SIZE * 0.1, from));
  const hidden = spots.map(([x, y]) =>
    words.reduce((sum, box) => sum + shared(x, box.left, box.right) * shared(y, box.top, box.bottom), 0),
  );
  return spots[hidden.indexOf(Math.min(...hidden))];
}

/** @param {Element} thing */
function wordsOf(thing) {
  const [texts, range] = [document.createTreeWalker(thing, NodeFilter.SHOW_TEXT), document.createRange()];
  const boxes = [];
  while (texts.nextNode()) {
    range.selectNode(texts.currentNode);
    boxes.push(...range.getClientRects());
  }
  return boxes;
}

/** @param {Element} thing */
function middleOf(thing) {
  const { left, top, width, height } = thing.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** @param {Element} thing */
function isInSight(thing) {
  const [x, y] = middleOf(thing);
  return thing.contains(document.elementFromPoint(x, y));
}
