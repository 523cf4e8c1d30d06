/** A board that stays until somebody taps on. The next position, the curtain and the end screen wait for it. */

/** However quick the others are, it stays for this long. */
const SHORTEST_MS = 3000;
const LOOK_EVERY_MS = 50;

const line = /** @type {HTMLElement} */ (document.getElementById("held"));
/** @type {{since: number, ended: Promise<void>, end: () => void} | null} */
let held = null;

export const isHeld = () => held !== null;

/**
 * @param {string} text takes the prompt's place meanwhile
 * @param {string} picture the id of a symbol that says the same
 * @returns {Promise<void>} once it is over
 */
export function hold(text, picture) {
  line.querySelector("p")?.replaceChildren(text);
  line.querySelector("use")?.setAttribute("href", `#${picture}`);
  if (held) return held.ended;
  let end = () => {};
  /** @type {Promise<void>} */
  const ended = new Promise((resolve) => {
    end = resolve;
  });
  held = { since: performance.now(), ended, end };
  showHold();
  return ended;
}

export function goOn() {
  held?.end();
  held = null;
  showHold();
}

/**
 * Waits for a tap here, or for the table to go on without one.
 * @param {() => boolean} isOvertaken
 */
export async function outwait(isOvertaken) {
  while (held) {
    if (performance.now() - held.since > SHORTEST_MS && isOvertaken()) return goOn();
    await Promise.race([held.ended, new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS))]);
  }
}

function showHold() {
  line.hidden = !held;
  document.body.toggleAttribute("data-held", isHeld());
}
