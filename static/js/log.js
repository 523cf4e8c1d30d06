/** The table's log: on the page, for screen readers, and summed up after an absence. */

import { recall, remember } from "./memory.js";
import { say } from "./toast.js";

/** @typedef {{version: number, text: string, seat?: number, secret?: boolean, announced?: boolean, minor?: boolean, undone?: boolean}} Line */

const KEPT = 200;
const list = document.getElementById("log");
const meanwhile = document.getElementById("meanwhile");
const seenKey = `seen:${document.body.dataset.code}`;
let seen = Number(recall(seenKey));

/**
 * @param {{lines: Line[], wholeLog: boolean, afresh: boolean, jumped: boolean, version: number, seat: number | null, status: string}} frame
 * @returns {Line[]} the lines that have only just happened
 */
export function writeLog({ lines, wholeLog, afresh, jumped, version, seat, status }) {
  if (wholeLog) list.replaceChildren();
  list.append(...lines.map(item));
  while (list.children.length > KEPT) list.firstChild.remove();
  if (lines.length) list.scrollTop = list.scrollHeight;

  // A device that is new at this table goes by the seat's own last move.
  const since = seen || (lines.findLast((line) => line.seat === seat)?.version ?? version);
  const unseen = lines.filter((line) => line.version > since);
  remember(seenKey, (seen = version));
  if (wholeLog || status !== "playing") meanwhile.hidden = true;
  if ((afresh || jumped) && seat !== null && status === "playing") sumUp(unseen);
  if (afresh) return [];
  const announced = unseen.filter((line) => line.announced).map((line) => line.text);
  if (announced.length) say(announced.join(" "));
  return unseen;
}

export function dismissSummary() {
  meanwhile.hidden = true;
}

/** @param {Line[]} missed */
function sumUp(missed) {
  if (!missed.some((line) => "seat" in line)) return;
  meanwhile.querySelector("ol").replaceChildren(...missed.filter((line) => !line.minor).map(item));
  meanwhile.hidden = false;
}

/** @param {Line} line */
function item({ text, seat, secret, undone }) {
  const element = document.createElement("li");
  (undone ? element.appendChild(document.createElement("del")) : element).textContent = text;
  element.classList.toggle("secret", Boolean(secret));
  if (seat !== undefined) element.classList.add(`seat-${seat}`);
  return element;
}
