/** The chat's own side: a half-typed line outlasts a reload, and a sent one shows until the table has it. */

import { recall, remember } from "./memory.js";

const draftKey = `draft:${document.body.dataset.code}`;
const field = () => /** @type {HTMLInputElement | null} */ (document.getElementById("say-text"));
/** The field that has been given the draft. The page gets a new one when typing is allowed again. */
let filled = /** @type {HTMLInputElement | null} */ (null);

addEventListener("input", ({ target }) => {
  if (target === field()) remember(draftKey, /** @type {HTMLInputElement} */ (target).value);
});

/** The newest line that this browser has shown in the open chat. */
let read = 0;

/** The dot on the chat's button, also for what was said while the page was closed. */
export function showUnread() {
  const lines = /** @type {HTMLElement} */ (document.getElementById("chat-lines"));
  const newest = /** @type {HTMLElement | null} */ (lines.lastElementChild);
  const number = Number(newest?.dataset.line ?? 0);
  const key = `chat-read:${lines.dataset.chat}`;
  if (newest && (lines.offsetParent || "mine" in newest.dataset)) {
    read = number;
    remember(key, read);
  }
  document.getElementById("talk-button")?.toggleAttribute("data-unread", number > Math.max(read, Number(recall(key))));
}

/** The line is the outbox's from here on, so the field is free for the next. */
export function takeLine() {
  const input = /** @type {HTMLInputElement} */ (field());
  const text = input.value;
  type(input, "");
  return text;
}

/** A line that was not taken returns to the field, in front of whatever is there. @param {string} text */
export function giveBack(text) {
  const input = field();
  if (input) type(input, `${text} ${input.value}`.trim());
  else remember(draftKey, `${text} ${recall(draftKey) || ""}`.trim());
}

/** @param {import("./outbox.js").Letter[]} letters */
export function showUnsentLines(letters) {
  const input = field();
  if (input && input !== filled && !input.value) input.value = recall(draftKey) || "";
  filled = input;

  const list = document.getElementById("chat-unsent");
  const ids = letters.map(({ id }) => id).join();
  if (!list || list.dataset.ids === ids) return;
  list.dataset.ids = ids;
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById("unsent-line"));
  list.textContent = "";
  for (const { label } of letters) {
    const line = /** @type {DocumentFragment} */ (content.cloneNode(true));
    for (const place of line.querySelectorAll("bdi")) place.textContent = label;
    list.append(line);
  }
  list.scrollTop = list.scrollHeight;
}

/**
 * @param {HTMLInputElement} input
 * @param {string} text
 */
function type(input, text) {
  input.value = text;
  remember(draftKey, text);
}
