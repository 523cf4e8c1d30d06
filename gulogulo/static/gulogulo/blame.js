/** Works out from a pull's film what set off the alarm. */

import { EGGS, GONE, PER_MM } from "./reel.js";

/** @typedef {{egg: number, x: number, y: number, gap: number}} Egg */

const TIPPING_DEGREES = 6;
/** From an egg's middle to the pole's, in millimetres. */
const TOUCHING = 17;
const [RIM_X, RIM_Y] = [80, 66];

/**
 * @param {number[][]} pictures
 * @param {{alarm: string, egg: number}} pulled
 * @returns {{egg: number, knocked: boolean} | null} the egg that fell out or knocked the pole, if one did
 */
export function culprit(pictures, { alarm, egg: held }) {
  if (alarm === "egg") {
    const isOut = (/** @type {Egg} */ { egg, x, y }) => egg !== held && Math.abs(x) > RIM_X && y < RIM_Y;
    const fallen = pictures.flatMap(eggsIn).find(isOut);
    return fallen ? { egg: fallen.egg, knocked: false } : null;
  }
  if (alarm !== "pole") return null;
  const leans = pictures.map((picture) => lean(picture) - lean(pictures[0]));
  const tipping = pictures[leans.map((degrees) => Math.abs(degrees) < TIPPING_DEGREES).lastIndexOf(true)];
  const way = Math.sign(leans[leans.length - 1]);
  const pushing = eggsIn(tipping).filter(({ gap }) => Math.abs(gap) < TOUCHING && gap * way < 0);
  const pusher = pushing.find(({ egg }) => egg === held) ?? pushing.sort((one, other) => other.y - one.y)[0];
  // With nothing behind it, the pole fell because the held egg had propped it up.
  return pusher ? { egg: pusher.egg, knocked: true } : { egg: held, knocked: false };
}

/** Degrees to the right. @param {number[]} picture */
const lean = (picture) => -picture[3 * EGGS + 2] / 10;

/** @param {number[]} picture @returns {Egg[]} with how far to the right of the pole each lies */
function eggsIn(picture) {
  const at = (/** @type {number} */ body) => [picture[3 * body] / PER_MM, picture[3 * body + 1] / PER_MM];
  const [[footX, footY], angle] = [at(EGGS), (lean(picture) * Math.PI) / 180];
  return [...Array(EGGS).keys()]
    .filter((egg) => picture[3 * egg + 1] !== GONE)
    .map((egg) => {
      const [x, y] = at(egg);
      return { egg, x, y, gap: (x - footX) * Math.cos(angle) - (y - footY) * Math.sin(angle) };
    });
}
