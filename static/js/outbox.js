/**
 * Moves and commands that have had no answer. They go out in order, each under one id, and outlast a reload.
 * One that is too late to mean what it meant is withdrawn, and the server says whether it had arrived.
 */

import { recall, remember } from "./memory.js";

/** @typedef {{type: string} & Record<string, any>} Command */
/**
 * @typedef {object} Letter
 * @property {string} id
 * @property {Command} command
 * @property {string} label what to call it on the screen
 * @property {number} version the table's, when it was given
 * @property {number} at
 * @property {number} tries
 * @property {boolean} [lapsed]
 */
/** @typedef {"done" | "refused" | "undelivered"} Fate */
/** @typedef {{changed(): void, settled(letter: Letter, fate: Fate): void}} Watcher */

/** For whoever holds the device now: these wait for nothing else, and for no line that is down. */
const PASSING = ["hint", "lift_curtain", "show_link"];
/** At another version, these could be about another move or question. */
const OF_THE_MOMENT = ["take_back", "answer", "point"];
export const TALK = ["say", "react"];
const OTHERS_LAPSE_AFTER_MS = 60_000;
/** About a minute of 503s. After that, it must not hold up what waits behind it. */
const MOST_TRIES = 24;

/** @type {Letter[]} */
let letters = [];
/** What the present socket has carried. @type {Set<Letter>} */
const sent = new Set();
/** What the server could not deal with just now. @type {Set<Letter>} */
const putOff = new Set();
/** @type {((frame: object) => void) | null} */
let transmit = null;
let version = 0;
let key = "";
/** @type {Watcher} */
let watcher = { changed() {}, settled() {} };

// crypto.randomUUID is missing on plain http.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
const isPassing = (/** @type {Letter} */ letter) => PASSING.includes(letter.command.type);
const isMove = (/** @type {Letter} */ letter) => letter.command.type === "move";
const firstInLine = () => letters.find((letter) => !isPassing(letter));

/** @returns {readonly Letter[]} */
export const waiting = () => letters;
export const isMoving = () => letters.some((letter) => isMove(letter) && !letter.lapsed);

/**
 * Takes up what an earlier page of this table left unanswered.
 * @param {string} name
 * @param {number} shownVersion
 * @param {Watcher} watching
 */
export function open(name, shownVersion, watching) {
  [key, version, watcher] = [`outbox:${name}`, shownVersion, watching];
  letters = kept();
  watcher.changed();
}

/**
 * Asking again for what still waits is impatience, unless it was typed anew or pointed at again.
 * @param {Command} command
 * @param {string} label
 */
export function enqueue(command, label) {
  const isSame = (/** @type {Letter} */ other) => JSON.stringify(other.command) === JSON.stringify(command);
  if (!["say", "point"].includes(command.type) && letters.some(isSame)) return;
  const letter = { id: newId(), command, label, version, at: Date.now(), tries: 0 };
  letters.push(letter);
  // A move may be a secret, and a new page shows a new board: only its id is kept, to ask after it.
  if (!isPassing(letter))
    keep(letter.id, isMove(letter) ? { ...letter, command: { type: "move" }, lapsed: true } : letter);
  sendDue();
  watcher.changed();
}

/**
 * @param {(frame: object) => void} send
 * @param {number} versionNow
 */
export function connected(send, versionNow) {
  [transmit, version] = [send, versionNow];
  letters.forEach(lapseIfLate);
  sendDue();
}

export function disconnected() {
  transmit = null;
  sent.clear();
  putOff.clear();
}

export function lineIsDown() {
  for (const letter of letters.filter(isPassing)) settle(letter, "undelivered");
}

/** For each beat of the socket's heart. */
export function sendAgain() {
  for (const letter of putOff) {
    sent.delete(letter);
    lapseIfLate(letter);
  }
  putOff.clear();
  sendDue();
}

/** @param {{type: string, id?: string | null, version: number, error?: {code: string}}} frame */
export function receive(frame) {
  if (frame.type === "page") version = frame.version;
  const code = frame.error ? frame.error.code : "";
  // The server cannot name a frame that it cannot read.
  const isUnread = !frame.id && ["too_large", "malformed"].includes(code);
  const letter = isUnread ? firstInLine() : letters.find(({ id }) => id === frame.id);
  if (!letter) return;
  // A limit is met before the receipt is looked up, so it does not say that an earlier try failed.
  if (code === "unavailable" || (code === "too_fast" && (letter.tries > 1 || letter.lapsed))) putOff.add(letter);
  else settle(letter, frame.type === "withdrawn" ? "undelivered" : code ? "refused" : "done");
}

function sendDue() {
  const first = firstInLine();
  for (const letter of letters.filter((each) => each === first || isPassing(each))) {
    if (!transmit || sent.has(letter)) continue;
    if (letter.lapsed && isPassing(letter)) settle(letter, "undelivered");
    else transmit(letter.lapsed ? { type: "withdraw", id: letter.id } : { ...letter.command, id: letter.id });
    sent.add(letter);
    letter.tries++;
  }
}

/** A move carries its version, and so the server can tell for itself. @param {Letter} letter */
function lapseIfLate(letter) {
  const { type } = letter.command;
  if (isMove(letter)) return;
  const isOld = !TALK.includes(type) && Date.now() - letter.at > OTHERS_LAPSE_AFTER_MS;
  const hasMovedOn = letter.version !== version && (isOld || OF_THE_MOMENT.includes(type));
  if (hasMovedOn || letter.tries >= MOST_TRIES) letter.lapsed = true;
}

/**
 * @param {Letter} letter
 * @param {Fate} fate
 */
function settle(letter, fate) {
  letters = letters.filter((other) => other !== letter);
  sent.delete(letter);
  putOff.delete(letter);
  if (!isPassing(letter)) keep(letter.id);
  watcher.settled(letter, fate);
  watcher.changed();
  sendDue();
}

/** @returns {Letter[]} */
function kept() {
  // The earlier page may have sent each of them.
  return JSON.parse(recall(key) || "[]").map((/** @type {Letter} */ letter) => ({ ...letter, tries: 1 }));
}

/**
 * Another tab may have letters there too.
 * @param {string} id
 * @param {Letter} [letter] without one, it is forgotten
 */
function keep(id, letter) {
  if (!key) return;
  const others = kept().filter((other) => other.id !== id);
  remember(key, JSON.stringify(letter ? [...others, letter] : others));
}
