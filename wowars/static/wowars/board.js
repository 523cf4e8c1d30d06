/** Wo war's?: the board's hooks. */

import { dropKeptFiles } from "../js/sound.js";
import { slide, sneak, tumble, walk } from "./moves.js";
import { holdPencil, mark, rubOut, showMarks } from "./pencil.js";
import { reveal } from "./reveal.js";
import { closeCheck, hear, offerCheck, preload, toggleCheck, tryOut } from "./sounds.js";
import { expectVerdict, showVerdict } from "./verdict.js";

const TOOLS = { ready: closeCheck, check: toggleCheck, pencil: holdPencil, eraser: rubOut };

/**
 * @typedef {object} Table
 * @property {HTMLElement} board
 * @property {string} code
 * @property {number | null} seat
 * @property {"page" | "tv" | "replay"} surface
 * @property {object[]} legal
 * @property {boolean} speaker
 * @property {boolean} shared
 * @property {(isOpen: boolean) => void} introducing
 */

export const endings = ["revealed"];

let isSetUp = false;

/** @param {Record<string, any>} event @param {Table} table */
export async function play(event, table) {
  if (event.seat === table.seat) {
    closeCheck(table);
    holdPencil(table, false);
  }
  switch (event.type) {
    case "slid":
    case "heard":
    case "heard_once":
      await Promise.all([slide(table, event.number, event.motif), sneak(table, event.number)]);
      return event.motif && hear(table, event.motif);
    case "rolled":
      return tumble(table, event.face);
    case "went":
      return walk(table, event);
    case "revealed":
      closeCheck(table);
      dropKeptFiles();
      expectVerdict();
      return reveal(table, event);
  }
}

/** @param {Table} table */
export function shown(table) {
  if (!isSetUp) {
    preload(table);
    table.board.addEventListener("click", ({ target }) => tap(target, table));
  }
  isSetUp = true;
  offerCheck(table);
  showMarks(table);
  showVerdict(table);
}

/** The dragon needs to see the village to choose a route. @param {object} choice @param {Table} table */
export function picked(choice, table) {
  if ("strip" in choice && !table.shared) closeCheck(table);
}

/** @param {Element} root */
export function teach(root) {
  for (const button of root.querySelectorAll("[data-motif]")) {
    button.addEventListener("click", () => tryOut(button));
  }
}

/** Taps that are no move, and stay on this device. @param {Element} target @param {Table} table */
function tap(target, table) {
  const thing = target.closest("[data-motif], [data-mark], [data-tool]");
  if (!thing) return;
  if (thing.dataset.tool === "pencil") closeCheck(table);
  if (thing.dataset.motif) tryOut(thing);
  else if (thing.dataset.mark) mark(table, thing.dataset.mark);
  else TOOLS[thing.dataset.tool](table);
}
