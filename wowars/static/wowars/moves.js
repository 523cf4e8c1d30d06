/** The strip slides, the die tumbles and the pawn hops. */

import { animate, pause } from "../js/motion.js";
import { playNotes } from "../js/sound.js";
import { at, corner, hop } from "./shapes.js";

/** @typedef {import("./board.js").Table} Table */

/** Wood on the table. @param {Table} table @param {number[]} seconds @param {number} hz */
export function knock(table, seconds, hz) {
  if (!table.speaker) return;
  const note = { hz, toHz: hz / 2, seconds: 0.05, wave: "triangle", volume: 0.12 };
  playNotes(seconds.map((second) => ({ ...note, at: second })));
}

/**
 * Bring a card into the dragon's window. A pursuer sees only now what is on it.
 * @param {Table} table
 * @param {number} number
 * @param {string} [motif]
 */
export async function slide(table, number, motif) {
  const strip = table.board.querySelector(".strip");
  if (!strip) return;
  const card = strip.querySelectorAll('[href^="#ww-card"]')[number - 1];
  if (motif) card.setAttribute("href", `#ww-card-${motif}`);
  const shift = 100 - number * 100;
  if (strip.getAttribute("transform") === `translate(${shift})`) return;
  table.board.querySelector(".bubble")?.setAttribute("hidden", "");
  strip.setAttribute("transform", `translate(${shift})`);
  const transform = [`translateX(${shift + 100}px)`, `translateX(${shift}px)`];
  await animate(strip, { transform }, { duration: 420, easing: "ease-in-out" });
}

/** @param {Table} table @param {string} face */
export async function tumble(table, face) {
  const die = table.board.querySelector(".die");
  if (!die) return;
  die.dataset.face = face;
  const turn = getComputedStyle(die).getPropertyValue("--turn");
  const spun = (x, y) => `rotateX(${x}deg) rotateY(${y}deg) ${turn}`;
  const translate = ["0 0", "-12% -70%", "8% 0", "4% -25%", "0 0", "0 -6%", "0 0"];
  knock(table, [0.25, 0.45, 0.6, 0.7], 700);
  await animate(
    die.firstElementChild,
    { transform: [spun(-732, -374), spun(-12, -14)], translate },
    { duration: 950, easing: "ease-out" },
  );
  await pause(200);
}

/** @param {Table} table @param {{origin: number, square: number, face: string}} move */
export async function walk(table, { origin, square, face }) {
  const pawn = table.board.querySelector(".pawn");
  const [from, to] = [corner(origin), corner(square)];
  const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const between = from.x === to.x || from.y === to.y ? halfway : { x: to.x, y: from.y };
  const frames =
    face === "two"
      ? [...hop(from, between, 22), ...hop(between, to, 22)]
      : hop(from, to, face === "dragon" ? 80 : 22);
  const duration = face === "one" ? 380 : 760;
  pawn.setAttribute("transform", at(square));
  knock(table, face === "two" ? [0.38, 0.76] : [duration / 1000], 320);
  await animate(pawn, frames, { duration, easing: "linear" });
}

/** On the dragon's own board, the thief sneaks on with the strip. @param {Table} table @param {number} number */
export async function sneak(table, number) {
  const thief = table.board.querySelector(".thief");
  if (!thief || number === 1) return;
  const square = Number(thief.dataset.route.split(" ")[number - 1]);
  const { e: x, f: y } = thief.transform.baseVal.getItem(0).matrix;
  if (thief.getAttribute("transform") === at(square)) return;
  thief.setAttribute("transform", at(square));
  await animate(thief, hop({ x, y }, corner(square), 18), { duration: 420 });
}
