/** Asking for the tap without which a browser stays silent. */

import { say, words } from "./toast.js";

/** It stays until the tap comes, for whoever was away or cannot read. */
const button = /** @type {HTMLElement} */ (document.getElementById("wake-sound"));

export function askForTap() {
  if (button.hidden) say(String(words.tapForSound));
  button.hidden = false;
}

/** Calls back inside each event that a browser takes as leave to make sound. @param {() => void} tapped */
export function onGesture(tapped) {
  for (const gesture of ["touchend", "click", "keydown"]) addEventListener(gesture, tapped, { capture: true });
}

// Not before the click: the finger would land on whatever lies beneath.
for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => (button.hidden = true), { capture: true });
