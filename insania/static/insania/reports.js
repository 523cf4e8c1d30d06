/** What has happened since the player last acted, as cards that grow step by step and stay to be read. */

import { animate } from "../js/motion.js";
import { icon, made, nameOf, word } from "./deck.js";
import { factsOn, sideOf } from "./facts.js";

const MOST = 6;

/** The latest reports, put away or not, each with the sides that have had it on their screen. */
let recent = /** @type {{report: Element, seenBy: Set<string>}[]} */ ([]);
/** The one that waits for a decision, such as where to strike. A curtain may take it off the board meanwhile. */
let unfinished = /** @type {(typeof recent)[number] | undefined} */ (undefined);
/** Whether an event has been played since the last board, and how matters stood on that one. */
let [isTold, lastStanding] = [false, ""];

/** @param {Element} board */
const holderOn = (board) => /** @type {HTMLElement} */ (board.querySelector("#in-show"));

/** @param {Element} board */
export function clearReports(board) {
  holderOn(board).replaceChildren();
}

/** Once the player has acted, what they had been told is old. @param {Element} board */
export function makeWay(board) {
  isTold = true;
  if (holderOn(board).classList.contains("read")) clearReports(board);
  holderOn(board).classList.remove("read");
  if (unfinished && !unfinished.report.isConnected) put(board, unfinished.report);
  unfinished?.seenBy.clear();
  unfinished = undefined;
}

/** @param {Element} board @param {string} topic @returns {Element | undefined} the newest report, if it is on that */
export function current(board, topic = "") {
  const newest = holderOn(board).querySelector(".in-report:last-child");
  return newest?.getAttribute("data-topic")?.startsWith(topic) ? newest : undefined;
}

/** @param {Element} board @param {string} topic @param {string} picture @param {string} title */
export function begin(board, topic, picture, title) {
  const report = made("div", "in-report", made("b", "", icon(picture), title));
  report.dataset.topic = topic;
  recent = [...recent, { report, seenBy: new Set() }].slice(-MOST);
  put(board, report);
  return report;
}

/** @param {Element} board @param {Element} report */
function put(board, report) {
  const holder = holderOn(board);
  if (!holder.children.length) {
    // It is hidden from screen readers and keys, for whom the log says the same.
    holder.append(made("span", "in-close"), made("div", "in-reports"));
    /** @type {HTMLElement} */ (holder.lastElementChild).tabIndex = -1;
  }
  const list = /** @type {Element} */ (holder.lastElementChild);
  list.append(report);
  if (list.children.length > MOST) list.firstElementChild?.remove();
  keepInSight(report);
}

/** @param {Element} report @param {string} look @param {...(Node | string)} parts */
export async function add(report, look, ...parts) {
  const line = made("p", look, ...parts);
  report.append(line);
  keepInSight(report);
  const rolling = [...line.querySelectorAll(".die")].map((die, index) =>
    animate(
      die,
      { rotate: ["-360deg", "0deg"], scale: [0, 1] },
      { duration: 450, delay: index * 30, fill: "backwards" },
    ),
  );
  await Promise.all([animate(line, { opacity: [0, 1] }, 200), ...rolling]);
}

/** @param {Element} report */
function keepInSight(report) {
  const list = /** @type {Element} */ (report.parentElement);
  if (list) list.scrollTop = list.scrollHeight;
}

/** After a break in the line or a take-back, the board has changed untold, and what was told is out of date. @param {Element} board */
function dropOutdated(board) {
  const { figures, suspects, defences } = factsOn(board);
  const turn = board.querySelector(".in-strip b")?.textContent;
  const whereabouts = figures.map(({ id, at, standing: [, , health] }) => [id, at, health]);
  const standing = JSON.stringify([turn, whereabouts, suspects, defences]);
  if (!isTold && standing !== lastStanding) {
    [recent, unfinished] = [[], undefined];
    clearReports(board);
    board.querySelector("#in-trail")?.removeAttribute("points");
  }
  [isTold, lastStanding] = [false, standing];
}

/** On a shared device, a side looks away while the other plays. No report holds a secret. @param {Element} board @param {string} side */
function catchUp(board, side) {
  for (const { report, seenBy } of recent) {
    if (report.isConnected || !seenBy.has(side)) put(board, report);
    seenBy.add(side);
  }
}

/** With the new board: a hunt ends on what is still open. @param {import("../js/board-types.js").Table} table */
export function settleReports({ board, legal, seat, shared }) {
  dropOutdated(board);
  if (shared && seat !== null) catchUp(board, sideOf({ seat }));
  const { suspects } = factsOn(board);
  const hunt = [...holderOn(board).querySelectorAll("[data-topic=hunt]")].pop();
  for (const old of holderOn(board).querySelectorAll(".in-hideouts")) old.remove();
  if (hunt && suspects.length) {
    const cities = suspects.map((city) => made("span", "", icon("trace"), nameOf(city)));
    hunt.append(made("p", "in-hideouts", made("small", "", word("hideouts")), ...cities));
  }
  const newest = current(board);
  if (newest) keepInSight(newest);
  const goesOn = board.querySelector(".in:is(.strike, .retreat, .course)");
  if (goesOn) unfinished = recent.at(-1);
  holderOn(board).classList.toggle("read", legal.length > 0 && !goesOn);
}
