/** The end of a round: the thief's path is drawn step by step, and the chips are handed out. */

import { animate, pause } from "../js/motion.js";
import { playNotes } from "../js/sound.js";
import { drawn } from "../js/svg.js";
import { knock } from "./moves.js";
import { at, corner, hop } from "./shapes.js";

const THIEF_SPOT = 73;
const FANFARE = [523, 659, 784, 1047];
const SNIGGER = [622, 587, 554, 440];

/**
 * @param {import("./board.js").Table} table
 * @param {{route: number[], caught: boolean, rewarded: number[]}} event
 */
export async function reveal(table, { route, caught, rewarded }) {
  const { board } = table;
  const layer = board.querySelector(".route");
  const [trail, stops] = [drawn("g"), drawn("g", { class: "stops" })];
  const figure = drawn("use", { href: "#ww-thief", x: 42, y: 34, width: 62, height: 62 });
  const thief = drawn("g", { transform: at(route[0]) }, figure);
  layer.replaceChildren(trail, stops, thief);
  for (const square of board.querySelectorAll("[data-square]")) square.setAttribute("class", "dim");

  for (const [index, square] of route.entries()) {
    board.querySelector(`[data-square="${square}"]`)?.removeAttribute("class");
    if (index === 0) await pause(500);
    else await step(thief, trail, route[index - 1], square);
    knock(table, [0], 300 + 45 * index);
    if (index < route.length - 1) stops.append(stop(square, index + 1));
  }

  if (caught) {
    const bars = drawn("use", { href: "#ww-bars", x: 38, y: 26, width: 70, height: 70 });
    thief.append(bars);
    await animate(bars, { translate: ["0 -160px", "0 0"] }, { duration: 350, easing: "ease-in" });
  }
  if (table.speaker) {
    const tune = caught ? FANFARE : SNIGGER;
    playNotes(tune.map((hz, n) => ({ hz, at: n * 0.14, seconds: 0.2, wave: "triangle", volume: 0.16 })));
  }
  await pause(500);
  await Promise.all(rewarded.map((seat) => handChip(board, seat)));
}

/** @param {number} square */
function spot(square) {
  const { x, y } = corner(square);
  return { x: x + THIEF_SPOT, y: y + THIEF_SPOT };
}

/** @param {number} square @param {number} number */
function stop(square, number) {
  const { x, y } = spot(square);
  const parts = [drawn("circle", { r: 12 }), drawn("text", { y: 5 }, `${number}`)];
  return drawn("g", { transform: `translate(${x} ${y})` }, ...parts);
}

/** @param {Element} thief @param {Element} trail @param {number} origin @param {number} square */
async function step(thief, trail, origin, square) {
  const [from, to] = [spot(origin), spot(square)];
  const flies = Math.hypot(to.x - from.x, to.y - from.y) > 100;
  const d = `M${from.x} ${from.y}${flies ? `A420 420 0 0 ${Number(origin < square)} ` : "L"}${to.x} ${to.y}`;
  const leg = drawn("g", { class: "trail" }, drawn("path", { d, pathLength: 1 }), drawn("path", { d, pathLength: 1 }));
  const broom = drawn("use", { href: "#ww-broom", x: 30, y: 52, width: 80, height: 70 });
  const duration = flies ? 900 : 340;
  trail.append(leg);
  if (flies) thief.prepend(broom);
  thief.setAttribute("transform", at(square));
  await Promise.all([
    animate(leg, { strokeDasharray: ["0 1", "1 0"] }, { duration }),
    animate(thief, hop(corner(origin), corner(square), flies ? 60 : 16), { duration }),
  ]);
  broom.remove();
}

/** @param {Element} board @param {number} seat */
async function handChip(board, seat) {
  const pile = board.querySelector(`.chips .seat-${seat} .pile`);
  const chip = drawn("svg", { "aria-hidden": "true" }, drawn("use", { href: "#ww-chip" }));
  pile.append(chip);
  const [home, village] = [chip, board.querySelector(".village")].map((e) => e.getBoundingClientRect());
  const x = village.x + village.width / 2 - home.x;
  const y = village.y + village.height / 2 - home.y;
  const transform = [`translate(${x}px, ${y}px) scale(0)`, `translate(${x}px, ${y}px) scale(4)`, "none"];
  await animate(chip, { transform }, { duration: 1000, easing: "ease-in-out" });
}
