/** A hint's sentence: it stays for a slow reader, and goes with the position that it is true of. */

import { speak } from "./speech.js";
import { hush, isSaying, keepFor, say } from "./toast.js";

const TO_LOOK_MS = 3000;
/** About a hundred words a minute. */
const PER_LETTER_MS = 100;

let given = "";

/**
 * @param {string} sentence
 * @param {boolean} aloud whether anybody in the room may hear it
 */
export function giveReason(sentence, aloud) {
  given = sentence;
  say(sentence);
  keepFor(TO_LOOK_MS + PER_LETTER_MS * sentence.length);
  if (aloud) speak([sentence]);
}

export function dropReason() {
  if (given && isSaying(given)) hush();
  given = "";
}

// It lies over the top of the board, where the marked move may be.
document.getElementById("board")?.addEventListener("pointerdown", dropReason);
