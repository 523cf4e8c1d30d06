/** The eight sounds, and the sound check in which they are tried out. */

import { recall, remember } from "../js/memory.js";
import { animate, linger } from "../js/motion.js";
import { playFile, preloadFiles } from "../js/sound.js";
import { caption } from "./caption.js";

/** @typedef {import("./board.js").Table} Table */

/** With three pursuers, each has had a turn by then. The check must not hide a game under way. */
const CHECK_UNTIL_SOUND = 3;

/** The game's sounds wait here while the first check is open. @type {string[] | null} */
let heldBack = null;
let wasOffered = false;
let playing = Promise.resolve();
let taps = 0;

const FOLDER = { de: "sounds/de", fr: "sounds/fr" }[document.documentElement.lang] ?? "sounds";

/** The import map knows its hashed address, which is kept for good. @param {string} motif */
const fileOf = (motif) => new URL(import.meta.resolve(`./${FOLDER}/${motif}.mp3`)).pathname;

/** @param {Table} table */
const checkOf = ({ board }) => board.querySelector(".check");

/** @param {Table} table */
const checkedKey = ({ code }) => `wowars:checked:${code}`;

/** One after another and never over each other, so that two giggles are heard as two. */
function inTurn(perform) {
  playing = playing.then(perform, perform);
  return playing;
}

/** All eight alike and at once, so that no request tells which comes next. @param {Table} table */
export function preload(table) {
  preloadFiles([...checkOf(table).querySelectorAll("[data-motif]")].map(({ dataset }) => fileOf(dataset.motif)));
}

/** A sound of the game, with its caption. @param {Table} table @param {string} motif */
export async function hear(table, motif) {
  const check = checkOf(table);
  if (heldBack) {
    heldBack.push(motif);
    check.classList.add("due");
    return;
  }
  check.hidden = true;
  const call = check.querySelector(`[data-motif="${motif}"] span`).textContent;
  await inTurn(() => {
    const sound = table.speaker ? playFile(fileOf(motif), { keep: true }) : null;
    return caption(table.board, `card-${motif}`, call, Promise.all([sound, linger(1100)]));
  });
}

/** A sound that was asked for. Of several quick taps, only the last waits its turn. */
export function tryOut(/** @type {HTMLElement} */ element) {
  const [tap, file] = [++taps, fileOf(element.dataset.motif)];
  const rotate = ["0deg", "-5deg", "5deg", "-3deg", "0deg"];
  inTurn(() => tap === taps && Promise.all([playFile(file), animate(element, { rotate }, 600)]));
}

/** The check covers the village on this device alone, and never on a TV. The table never waits for it. */
export function offerCheck(/** @type {Table} */ table) {
  if (table.surface !== "page") return;
  const { round, heard, phase, aloud } = table.board.querySelector(".ww").dataset;
  // It calls everybody to the device, so it waits until the dragon's secrets are gone.
  const isDragonsAlone = phase === "choose" || aloud !== undefined || table.board.querySelector(".thief");
  if (table.shared && isDragonsAlone) return;
  const isDone = recall(checkedKey(table)) !== null;
  const mustMove = phase === "move" && table.legal.length > 0;
  const isEarly = round === "1" && Number(heard) <= CHECK_UNTIL_SOUND && !mustMove;
  if (isEarly && !wasOffered && !isDone) {
    const missed = table.board.querySelector(".tools [data-motif]")?.dataset.motif;
    heldBack = missed ? [missed] : [];
  }
  wasOffered = true;
  if (heldBack && isEarly) checkOf(table).hidden = false;
  else if (heldBack) closeCheck(table);
  table.introducing(heldBack !== null);
}

/** @param {Table} table */
export function toggleCheck(table) {
  if (checkOf(table).hidden) checkOf(table).hidden = false;
  else closeCheck(table);
}

/** @param {Table} table */
export function closeCheck(table) {
  const missed = heldBack ?? [];
  heldBack = null;
  table.introducing(false);
  checkOf(table).hidden = true;
  checkOf(table).classList.remove("due");
  remember(checkedKey(table), true);
  for (const motif of missed) hear(table, motif);
}
