/** Routes on the map: where those who are picked can go and at what cost, and how far others can reach. */

import { lookAt } from "../js/camera.js";
import { drawn } from "../js/svg.js";
import { nameOf, rings, spot } from "./deck.js";
import { among, factsOn } from "./facts.js";

/** @typedef {import("./facts.js").Figure} Figure */

/** @param {number[]} path */
export const pointsOf = (path) => path.map((point) => `${spot(point).x},${spot(point).y}`).join(" ");

/** A path's stretches on land. From city to city is by sea, and the map has those lanes. @param {Element} board @param {number[][]} paths */
function overland(board, paths) {
  const cities = factsOn(board).defences.length;
  const legs = paths.flatMap((path) => path.slice(1).map((point, before) => [path[before], point]));
  const lines = new Set(legs.filter((leg) => leg.some((point) => point >= cities)).map(pointsOf));
  return [...lines].map((points) => drawn("polyline", { points }));
}

/** @param {Element} board @param {string} id @param {string} kind @param {SVGElement[]} things */
function draw(board, id, kind, things) {
  const layer = board.querySelector(id);
  layer?.querySelector(`.${kind}`)?.remove();
  layer?.append(drawn("g", { class: kind }, ...things));
}

/** @param {Element} board @param {number[] | undefined} picked @param {Record<string, unknown>[]} legal */
export function showRoutes(board, picked, legal) {
  const facts = factsOn(board);
  const who = picked ?? facts.led;
  const figures = among(facts, who);
  const goals = legal.filter((go) => go.type === "go" && String(go.who) === String(who)).map((go) => Number(go.to));
  const waysTo = (/** @type {number} */ goal) => figures.flatMap((figure) => figure.ways.get(goal) ?? []);
  const paths = goals.flatMap(waysTo).map(({ path }) => path);
  const lines = overland(board, paths);
  draw(board, "#in-roads", "in-route", [drawn("g", {}, ...lines.map((line) => line.cloneNode())), ...lines]);

  const costs = new Map(goals.map((goal) => [goal, Math.max(0, ...waysTo(goal).map(({ cost }) => cost))]));
  const isFree = (/** @type {number} */ point) => !board.querySelector(`.figures > [data-at="${point}"]`);
  const tags = [...costs].filter(([, cost]) => cost).map(([goal, cost]) => tag(goal, cost, isFree(goal)));
  draw(board, "#in-costs", "in-route", tags);
  rings().forEach((_ring, point) => {
    const cost = costs.get(point);
    board
      .querySelector("#in-steps")
      ?.children[point]?.setAttribute("aria-label", nameOf(point) + (cost ? `: ${cost}` : ""));
  });
}

/** @param {number} point @param {number} cost @param {boolean} isFree */
function tag(point, cost, isFree) {
  const { x, y } = spot(point);
  const place = { transform: `translate(${x} ${y - (isFree ? 0 : 17)}) scale(${isFree ? 1.25 : 0.9})` };
  const boot = drawn("use", { href: "#i-boot", x: -17, y: -9, width: 18, height: 18 });
  const plate = drawn("rect", { x: -19, y: -13, width: 38, height: 26, rx: 13 });
  return drawn("g", place, plate, boot, drawn("text", { x: 8, y: 7 }, String(cost)));
}

/** @param {Element} board @param {Figure[]} figures @returns {boolean} whether they can get anywhere */
export function showReach(board, figures) {
  /** @type {Map<number, boolean>} */
  const reached = new Map();
  /** @type {number[][]} */
  const paths = [];
  for (const { ways, reach } of figures) {
    for (const [point, { cost, path }] of ways) {
      reached.set(point, reached.get(point) || cost <= reach);
      if (cost <= reach) paths.push(path);
    }
  }
  const ring = (/** @type {[number, boolean]} */ [point, isOwn]) =>
    drawn("circle", { cx: spot(point).x, cy: spot(point).y, r: 31, class: isOwn ? "" : "bought" });
  draw(board, "#in-roads", "in-reach", overland(board, paths));
  const ringed = [...reached].map(ring);
  draw(board, "#in-costs", "in-reach", ringed);
  // Only once the sheet has taken its room from the map.
  const show = () => ringed[0]?.isConnected && lookAt(/** @type {Element} */ (ringed[0].closest("svg")), ringed);
  requestAnimationFrame(() => requestAnimationFrame(show));
  return reached.size > 0;
}
