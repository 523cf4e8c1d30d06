/** A tutorial speaks unasked, unless this browser has been told to keep quiet. */

import { recall } from "../memory.js";
import { isMuted } from "../sound.js";
import { isReadingAloud, readAloud, readAloudOnThisPage, speak } from "../speech.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [button, toast] = [byId("voice"), byId("toast")];
let sentence = "";

/** @param {string} text */
export function tell(text) {
  sentence = text;
  interruptWith(text);
}

/** @param {string} text */
function interruptWith(text) {
  if (window.speechSynthesis?.speaking) speechSynthesis.cancel();
  speak([text]);
}

/** @param {boolean} wanted */
function switchVoice(wanted) {
  readAloud(wanted);
  button.setAttribute("aria-checked", String(wanted));
}

if (!isMuted() && recall("read-aloud") !== "false") readAloudOnThisPage();
button.setAttribute("aria-checked", String(isReadingAloud()));
button.addEventListener("click", () => {
  switchVoice(!isReadingAloud());
  tell(sentence);
});
byId("say-again").addEventListener("click", () => {
  if (!isReadingAloud()) switchVoice(true);
  tell(sentence);
});

// A child cannot read the answer to a wrong tap either.
new MutationObserver(() => {
  const text = toast.textContent;
  if (text && text !== toast.dataset.tapForSound) interruptWith(text);
}).observe(toast, { childList: true });
