/** The outbox on the screen: what is on its way, and what did not arrive. */

import { giveBack, showUnsentLines } from "./chat.js";
import * as outbox from "./outbox.js";

/** @typedef {import("./outbox.js").Command} Command */
/** @typedef {import("./outbox.js").Letter} Letter */

/** On a good line the answer is there sooner, and nothing needs saying. */
const WORTH_SAYING_AFTER_MS = 800;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [onItsWay, undelivered] = [byId("on-its-way"), byId("undelivered")];
const words = byId("outbox").dataset;
/** @type {string[]} */
let failed = [];
/** @type {HTMLElement[]} */
let marked = [];
let timer = 0;

const { code, surface } = document.body.dataset;
outbox.open(`${surface}:${code}`, Number(words.version), { changed: showWaiting, settled });

/** @param {Command} command */
export const post = (command) => outbox.enqueue(command, labelOf(command));

/** Morphing takes the marks off, so each new frame needs this too. */
export function showWaiting() {
  const letters = outbox.waiting();
  for (const button of marked) for (const state of ["aria-busy", "aria-disabled"]) button.removeAttribute(state);
  // Another line may be typed and sent while one waits.
  marked = letters.flatMap(({ command }) => (command.type === "say" ? [] : controlsFor(command).map(buttonOf)));
  for (const button of marked) for (const state of ["aria-busy", "aria-disabled"]) button.setAttribute(state, "true");
  showUnsentLines(letters.filter(({ command }) => outbox.TALK.includes(command.type)));

  // A hint takes its time on any line, and its button shows that.
  const worthSaying = letters.filter(({ command }) => command.type !== "hint");
  const wait = worthSaying.length ? worthSaying[0].at + WORTH_SAYING_AFTER_MS - Date.now() : 0;
  list(onItsWay, wait > 0 ? [] : worthSaying.map(({ label }) => label));
  clearTimeout(timer);
  if (wait > 0) timer = setTimeout(showWaiting, wait);
}

export function dismissUndelivered() {
  failed = [];
  list(undelivered, failed);
}

/**
 * @param {Letter} letter
 * @param {import("./outbox.js").Fate} fate
 */
function settled({ command, label }, fate) {
  failed = failed.filter((other) => other !== label);
  if (fate === "undelivered") failed.push(label);
  list(undelivered, failed);
  if (command.type === "say") {
    if (fate !== "done") giveBack(command.text);
    return;
  }
  for (const form of fate === "done" ? controlsFor(command) : []) {
    // What has been typed since is not the server's yet.
    if (form instanceof HTMLFormElement && typedIn(form).every(([name, text]) => command[name] === text)) form.reset();
  }
}

/** @param {Command} command */
function labelOf(command) {
  if (command.type === "move") return String(words.move);
  if (command.type === "point") return String(words.point);
  if (command.type === "say") return command.text;
  const detail = (/** @type {HTMLElement} */ control) => String(control.dataset.command).length;
  const [control] = controlsFor(command).sort((one, other) => detail(other) - detail(one));
  if (!control) return String(words.other);
  const button = /** @type {HTMLElement} */ (buttonOf(control).cloneNode(true));
  for (const smallPrint of button.querySelectorAll("small, .aside")) smallPrint.remove();
  const name = button.getAttribute("aria-label") || String(button.textContent).trim();
  const typed = control instanceof HTMLFormElement ? typedIn(control).map(([, text]) => ` (${text})`) : [];
  return name + typed.join("");
}

/** The buttons and forms that give this command. @param {Command} command */
function controlsFor(command) {
  const controls = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-command]"));
  return [...controls].filter((control) =>
    Object.entries(JSON.parse(String(control.dataset.command))).every(
      ([field, value]) => JSON.stringify(command[field]) === JSON.stringify(value),
    ),
  );
}

/** @param {HTMLElement} control */
function buttonOf(control) {
  return /** @type {HTMLElement | null} */ (control.querySelector("button:not([type=button])")) || control;
}

/** @param {HTMLFormElement} form */
function typedIn(form) {
  const fields = /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("input:not([type])"));
  return [...fields].map(({ name, value }) => [name, value]);
}

/**
 * @param {HTMLElement} note
 * @param {string[]} labels
 */
function list(note, labels) {
  const [place, text] = [/** @type {HTMLElement} */ (note.querySelector("bdi")), labels.join(" · ")];
  note.hidden = !labels.length;
  if (place.textContent !== text) place.textContent = text;
}
