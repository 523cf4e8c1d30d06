/** In a game over days, whoever returns sees the moves that they missed, as frames like any other. */

import { recall, remember } from "./memory.js";

/**
 * @typedef {{position: number, events: object[], regions: Record<string, string>}} Moment
 * @typedef {Moment & {version: number, seat: number | null, overDays: boolean, afresh: boolean,
 *   isRecap?: boolean}} Frame
 */

const MOMENT_MS = 1400;
const NOTHING_NEW = { lines: [], events: [], afresh: false, jumped: false, wholeLog: false, wasHeldUp: true };

/** @type {Record<string, string>} */
const present = {};
/** The seats that have been brought up to date since the socket opened. */
const caughtUp = new Set();
let skipping = false;
let endMoment = () => {};

addEventListener("click", ({ target }) => {
  if (!(/** @type {Element} */ (target).closest("[data-skip-recap]"))) return;
  skipping = true;
  endMoment();
});

/**
 * Takes note of a frame that is on the screen. One of a recap stays there for a moment.
 * @param {Frame} frame
 * @param {(request: object) => void} send
 */
export async function noteShown(frame, send) {
  if (frame.isRecap) {
    await new Promise((resolve) => {
      endMoment = () => resolve(null);
      setTimeout(resolve, skipping ? 0 : MOMENT_MS);
    });
    return;
  }
  Object.assign(present, frame.regions);
  if (frame.afresh) caughtUp.clear();
  if (!frame.overDays || frame.seat === null) return;
  const key = `shown:${document.body.dataset.code}:${frame.seat}`;
  const since = Number(recall(key));
  remember(key, frame.version);
  if (!caughtUp.has(frame.seat) && since < frame.version) send({ type: "recap", since });
  caughtUp.add(frame.seat);
}

/**
 * The frames that lead from the first missed move back to the one that is shown.
 * @param {{version: number, seat: number, moments: Moment[]}} recap
 * @param {Frame} shown
 */
export function framesOf({ version, seat, moments }, shown) {
  if (!moments.length || version !== shown.version || seat !== shown.seat) return [];
  skipping = false;
  const past = { ...shown, ...NOTHING_NEW, legal: [], suggestions: [], isRecap: true };
  const now = { ...shown, ...NOTHING_NEW, regions: { board: present.board, prompt: present.prompt } };
  return [...moments.map((moment) => ({ ...past, ...moment })), now];
}

/** @param {Frame} frame */
export const isSkipped = (frame) => skipping && Boolean(frame.isRecap);
