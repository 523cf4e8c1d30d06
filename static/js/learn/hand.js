/** The hand that points at what to tap next, and the rings around what a sentence is about. */

import { operatorOf } from "../camera/crew.js";
import { has } from "../choosing.js";
import { zoomOut } from "../zoom.js";

/** @typedef {Record<string, unknown>} Fields */
/** @typedef {{things: Element[], way?: string, look?: string}} Aim */

const LOOK_EVERY_MS = 70;
/** The hand turns round where it would leave the screen. */
const ROOM = { below: 76, right: 48 };
const SHARES = [0.5, 0.3, 0.7, 0.15, 0.85, 0.05, 0.95];

const hand = /** @type {HTMLElement} */ (document.getElementById("hand"));
const rings = /** @type {HTMLElement} */ (document.getElementById("rings"));
let [lastPlace, lastLook] = ["", ""];

/** @param {string} selector */
export const inSight = (selector) =>
  selector ? [...document.querySelectorAll(selector)].filter((thing) => thing.getClientRects().length) : [];

/**
 * Boards move, zoom and turn, so it keeps looking. For a tap, it shows only on something that stands still.
 * @param {() => Aim} aim
 */
export function keepPointing(aim) {
  addEventListener("click", withdraw, true);
  setInterval(() => {
    const { things, way = "", look = "" } = aim();
    if (look !== lastLook) bringIntoFrame(inSight(look));
    lastLook = look;
    ring(inSight(look).filter(isInFrame));
    const place = way ? things.map(middleOf)[0] : reach(things);
    hand.hidden = !place || (!way && String(place) !== lastPlace);
    lastPlace = String(place);
    if (!place) return;
    const [x, y] = place;
    Object.assign(hand.style, { left: `${x}px`, top: `${y}px` });
    hand.dataset.way = way;
    hand.classList.toggle("from-above", !way && y > innerHeight - ROOM.below);
    hand.classList.toggle("from-left", x > innerWidth - ROOM.right);
  }, LOOK_EVERY_MS);
}

export function withdraw() {
  hand.hidden = true;
  lastPlace = "";
}

/**
 * The things on the board of which any one brings this move a tap nearer, the best first.
 * @param {Fields} move
 */
export function nextTaps(move) {
  const fits = (/** @type {Element} */ thing) => has(move, fieldsOf(thing));
  const size = (/** @type {Element} */ thing) => Object.keys(fieldsOf(thing)).length;
  const picks = inSight("#board [data-pick][data-lit]:not([data-picked])").filter(fits);
  const plays = inSight("#board [data-play][data-lit]").filter(fits);
  const mistakes = inSight("#board [data-pick][data-picked]").filter((thing) => !fits(thing));
  picks.sort((one, other) => size(other) - size(one));
  return [picks, mistakes, plays].find((things) => things.length) ?? [];
}

/** @param {Element} thing @returns {Fields} */
function fieldsOf(thing) {
  return JSON.parse(String(thing.getAttribute("data-pick") ?? thing.getAttribute("data-play")));
}

/** Where a finger can tap one of them, or an arrow to it. Failing both, the first is brought into sight. @param {Element[]} things */
function reach(things) {
  if (document.querySelector(".kt-camera[data-moving]")) return undefined;
  const arrows = things.flatMap((thing) => operatorOf(thing)?.controls.arrowTo(thing) ?? []);
  const place = [...things, ...arrows].map(tappableSpot).find(Boolean);
  if (place || !things.length) return place;
  const zoomed = things[0].closest("[data-zoomed]");
  if (zoomed) zoomOut(/** @type {SVGSVGElement} */ (zoomed));
  else things[0].scrollIntoView({ block: "nearest", inline: "nearest" });
  return undefined;
}

/** @param {Element} thing */
function tappableSpot(thing) {
  const { left, top, width, height } = thing.getBoundingClientRect();
  const spots = SHARES.flatMap((down) => SHARES.map((across) => [left + width * across, top + height * down]));
  return spots.map((spot) => spot.map(Math.round)).find(([x, y]) => thing.contains(document.elementFromPoint(x, y)));
}

/** @param {Element} thing */
function middleOf(thing) {
  const { left, top, width, height } = thing.getBoundingClientRect();
  return [left + width / 2, top + height / 2].map(Math.round);
}

/** A zoomed picture shows only some of its parts. @param {Element} thing */
function isInFrame(thing) {
  const [x, y] = middleOf(thing);
  const frame = thing.closest("[data-zoomed]")?.getBoundingClientRect();
  return !frame || (frame.left < x && x < frame.right && frame.top < y && y < frame.bottom);
}

/** The camera may still be with the last move. @param {Element[]} things */
function bringIntoFrame(things) {
  if (!things.length || things.some(isInFrame)) return;
  zoomOut(/** @type {SVGSVGElement} */ (things[0].closest("[data-zoomed]")));
}

/** @param {Element[]} things */
function ring(things) {
  while (rings.children.length > things.length) rings.lastChild?.remove();
  things.forEach((thing, index) => {
    const drawn = rings.children[index] ?? rings.appendChild(document.createElement("i"));
    const { left, top, width, height } = thing.getBoundingClientRect();
    const box = { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` };
    Object.assign(/** @type {HTMLElement} */ (drawn).style, box);
  });
}
