/** Reading aloud, for children who cannot read yet. */

import { recall, remember } from "./memory.js";
import { askForTap, onGesture } from "./wake-sound.js";

const PATIENCE_MS = 1500;

let on = false;
/** WebKit drops all that a page says, until one utterance has been started inside a tap. */
let isAllowed = false;
let unheard = "";

export const isReadingAloud = () => on;

/** @param {boolean} wanted */
export function readAloud(wanted) {
  on = wanted;
  remember("read-aloud", wanted);
  document.body.toggleAttribute("data-read-aloud", wanted);
  unheard = "";
  if (!wanted) window.speechSynthesis?.cancel();
  else if (navigator.userActivation?.isActive) allow();
}

/** Without remembering it for the tables. */
export function readAloudOnThisPage() {
  on = true;
}

/** What is still being said gives way, so that the voice never lags behind. @param {string[]} texts */
export function speak(texts) {
  if (!on || !window.speechSynthesis || !texts.length) return;
  if (speechSynthesis.pending) speechSynthesis.cancel();
  utter(texts.join(" "));
  if (isAllowed) return;
  unheard = texts.join(" ");
  setTimeout(() => on && !isAllowed && askForTap(), PATIENCE_MS);
}

/** @param {string} text */
function utter(text) {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = document.documentElement.lang;
  utterance.onstart = () => (isAllowed = true);
  speechSynthesis.speak(utterance);
}

function allow() {
  if (!on || isAllowed || !window.speechSynthesis || navigator.userActivation?.isActive === false) return;
  isAllowed = true;
  speechSynthesis.cancel();
  utter(unheard);
}

onGesture(allow);

if (recall("read-aloud") === "true") readAloud(true);
