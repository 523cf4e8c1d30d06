/** What moves on the path: hopping Gulos, tiles that flip, and Junior's cage. */

import { animate, pause } from "../js/motion.js";
import * as sounds from "./sounds.js";
import { draw, spotOf, translate } from "./svg.js";

/** @typedef {(notes: object[]) => void} Sound */

const FEET_Y = -16;
const HOP_MS = 300;
const LONGEST_TRIP_MS = 1500;

const topOfDeck = (path) => [...path.querySelectorAll('#deck > [href^="#tile-"]')].at(-1);

/** @param {SVGUseElement} tile @param {string} face */
async function flip(tile, face) {
  const edgeOn = { transform: "translateY(-26px) scale(0.02, 1.25)" };
  await animate(tile, [{ transform: "none" }, edgeOn], { duration: 220, easing: "ease-in" });
  tile.setAttribute("href", `#tile-${face}`);
  await animate(tile, [edgeOn, { transform: "none" }], { duration: 260, easing: "ease-out" });
}

/** @param {SVGSVGElement} path @param {Sound} sound */
export async function turn(path, { colour, place }, sound) {
  sound(sounds.FLIP);
  await flip(place ? path.querySelector(`[data-place="${place}"] > use`) : topOfDeck(path), colour);
  await pause(200);
}

/** The top tile stays where the deck was, and the deck moves on. @param {SVGSVGElement} path */
export async function lay(path, { colour, place }) {
  const deck = path.querySelector("#deck");
  const [x, y] = deck.dataset.next.split(" ");
  const from = spotOf(deck);
  const tile = draw(path, "g", { "data-place": place, transform: deck.getAttribute("transform") });
  draw(tile, "use", { href: `#tile-${colour}` });
  deck.before(tile);
  topOfDeck(path).remove();
  deck.setAttribute("transform", `translate(${x} ${y})`);
  const slide = [from, { x, y }].map((spot) => ({ transform: translate(spot) }));
  await animate(deck, slide, { duration: 400, easing: "ease-in-out" });
}

/** @param {SVGSVGElement} path */
export async function putUnder(path) {
  const tile = topOfDeck(path);
  await flip(tile, "back");
  const aside = { transform: "translateY(-70px)" };
  await animate(tile, [{ transform: "none" }, aside], { duration: 200 });
  tile.parentNode.prepend(tile);
  await animate(tile, [aside, { transform: "none" }], { duration: 200 });
}

/** From tile to tile, the way it is facing. @param {SVGSVGElement} path @param {Sound} sound */
export async function hop(path, { seat, origin, place }, sound) {
  const gulo = path.querySelector(`#gulo-${seat}`);
  const step = Math.sign(place - origin);
  const duration = Math.min(HOP_MS, LONGEST_TRIP_MS / Math.abs(place - origin));
  path.querySelector(".marks").replaceChildren();
  path.querySelector(".last-trip")?.remove();
  path.append(gulo);
  gulo.querySelector("use").setAttribute("href", `#gulo-of-${seat}`);
  for (let next = origin + step; next !== place + step; next += step) {
    const from = spotOf(gulo);
    const tile = spotOf(path.querySelector(`[data-place="${next}"]`));
    const to = { x: tile.x, y: tile.y + FEET_Y };
    const top = { x: (from.x + to.x) / 2, y: Math.min(from.y, to.y) - (step > 0 ? 44 : 16) };
    gulo.querySelector("use").setAttribute("transform", `scale(${to.x < from.x ? -1 : 1} 1)`);
    gulo.setAttribute("transform", `translate(${to.x} ${to.y})`);
    sound(sounds.hop(next));
    const leap = [
      { transform: `${translate(from)} scale(1.1, 0.88)`, easing: "ease-out" },
      { transform: `${translate(top)} scale(0.95, 1.1)`, easing: "ease-in" },
      { transform: `${translate(to)} scale(1.1, 0.88)` },
    ];
    await animate(gulo, leap, { duration, easing: "linear" });
  }
}

/** @param {SVGSVGElement} path @param {Sound} sound */
export async function rescue(path, sound) {
  sound(sounds.RESCUE);
  path.querySelector(".captive").classList.add("free");
  await pause(1600);
}
