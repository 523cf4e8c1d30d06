/** Routes on the map: where those who are picked can go and at what cost, and how far others can reach. */

import { lookAt } from "../js/camera.js";
import { drawn } from "../js/svg.js";
import { nameOf, rings, spot } from "./deck.js";
import { among, factsOn } from "./facts.js";

/** @typedef {import("./facts.js").Figure} Figure */

/** @param {number[]} path */
export const pointsOf = (path) => path.map((point) => `${spot(point).x},${spot(point).y}`).join(" ");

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
  const paths = new Set(goals.flatMap(waysTo).map(({ path }) => pointsOf(path)));
  const lines = [...paths].map((points) => drawn("polyline", { points }));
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
  const paths = new Set();
  for (const { ways, reach } of figures) {
    for (const [point, { cost, path }] of ways) {
      reached.set(point, reached.get(point) || cost <= reach);
      if (cost <= reach) paths.add(pointsOf(path));
    }
  }
  const ring = (/** @type {[number, boolean]} */ [point, isOwn]) =>
    drawn("circle", { cx: spot(point).x, cy: spot(point).y, r: 31, class: isOwn ? "" : "bought" });
  const lines = [...paths].map((points) => drawn("polyline", { points }));
  draw(board, "#in-roads", "in-reach", lines);
  const ringed = [...reached].map(ring);
  draw(board, "#in-costs", "in-reach", ringed);
  // Only once the sheet has taken its room from the map.
  const show = () => ringed[0]?.isConnected && lookAt(/** @type {Element} */ (ringed[0].closest("svg")), ringed);
  requestAnimationFrame(() => requestAnimationFrame(show));
  return reached.size > 0;
}
