/** A pursuer's own marks on the village. They never leave the device. */

import { recall, remember } from "../js/memory.js";
import { drawn } from "../js/svg.js";

const NEXT_MARK = { none: "maybe", maybe: "not", not: "none" };

/** @typedef {import("./board.js").Table} Table */

/** This round's marks by square, and where they are stored. */
let sheet = { key: "", marks: {} };

/** @param {Table} table */
export function showMarks({ board, code, seat, shared }) {
  const layer = board.querySelector(".marks");
  if (!layer) return;
  const key = `wowars:marks:${code}:${shared ? "shared" : seat}:${board.querySelector(".ww").dataset.round}`;
  if (key !== sheet.key) sheet = { key, marks: JSON.parse(recall(key) ?? "{}") };
  const squares = [...board.querySelectorAll("[data-square]")];
  if (!layer.firstChild) layer.append(...squares.map(({ dataset }) => markable(dataset.square)));
  const isHeld = pencilOf(board).getAttribute("aria-pressed") === "true";
  squares.forEach((square, index) => {
    const mark = sheet.marks[square.dataset.square] ?? "none";
    const button = layer.children[index];
    button.disabled = !isHeld;
    button.setAttribute("aria-hidden", `${!isHeld && mark === "none"}`);
    button.setAttribute("aria-label", `${square.getAttribute("aria-label")}: ${layer.dataset[mark]}`);
    button.querySelector("use").setAttribute("href", `#ww-mark-${mark}`);
  });
}

/** Circle a square, then cross it out, then clear it. @param {Table} table @param {string} square */
export function mark(table, square) {
  write(table, { ...sheet.marks, [square]: NEXT_MARK[sheet.marks[square] ?? "none"] });
}

/** @param {Table} table */
export function rubOut(table) {
  write(table, {});
}

/** @param {Table} table @param {boolean} [held] Without it, the pencil is picked up or put down. */
export function holdPencil(table, held) {
  const pencil = pencilOf(table.board);
  pencil?.setAttribute("aria-pressed", `${held ?? pencil.getAttribute("aria-pressed") !== "true"}`);
  showMarks(table);
}

/** @param {Element} board */
const pencilOf = (board) => board.querySelector('[data-tool="pencil"]');

/** @param {Table} table @param {Record<string, string>} marks */
function write(table, marks) {
  sheet.marks = marks;
  remember(sheet.key, JSON.stringify(marks));
  showMarks(table);
}

/** @param {string} square */
function markable(square) {
  const button = document.createElement("button");
  button.dataset.mark = square;
  button.append(drawn("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, drawn("use")));
  return button;
}
