/** How a round ended. It stays beside the thief's route until somebody taps on. */

import { recall, remember } from "../js/memory.js";

/** The last tap of the round must not also be the one that goes on. */
const SETTLING_MS = 600;

let isFresh = false;
let isShown = false;
/** For a browser that remembers nothing. */
let lastSeen = "";

/** The round has ended before this page's eyes, perhaps for a second time after a take-back. */
export function expectVerdict() {
  isFresh = true;
}

/** @param {import("../js/board-types.js").Table} table */
export async function showVerdict(table) {
  const root = table.board.querySelector(".ww");
  const card = table.board.querySelector(".verdict");
  const wasFresh = isFresh;
  isFresh = false;
  if (!(root instanceof HTMLElement && card instanceof HTMLElement)) return;
  const { rounds = "", line = "" } = card.dataset;
  const key = `wowars:verdict:${table.code}`;
  const isUnseen = root.dataset.phase !== "over" && ![lastSeen, recall(key)].includes(rounds);
  if (!(wasFresh || isShown || isUnseen)) return;

  isShown = true;
  root.classList.add("judged");
  const button = card.querySelector("button");
  if (button) offer(button, table.board);
  await table.hold(line, card.matches(".caught") ? "ww-jailed" : "ww-thief");
  isShown = false;
  lastSeen = rounds;
  remember(key, rounds);
  root.classList.remove("judged");
}

/** @param {HTMLButtonElement} button @param {HTMLElement} board */
function offer(button, board) {
  button.disabled = true;
  setTimeout(() => {
    button.disabled = false;
    const focus = document.activeElement;
    if (focus === document.body || board.contains(focus)) button.focus({ preventScroll: true });
  }, SETTLING_MS);
}
