/** Asking the server again and again, for pages that have no socket. */

import { fetchText } from "../fetching.js";

const EVERY_MS = 2000;

/**
 * A phone that wakes up asks at once. The element `#out-of-date` shows while nobody answers.
 * @param {() => string | null} address with null, this turn is skipped
 * @param {(text: string) => unknown} hear gets each answer that has a body
 * @returns {() => Promise<void>} asks now
 */
export function poll(address, hear) {
  let timer = 0;
  let latest = 0;

  async function ask() {
    clearTimeout(timer);
    const turn = ++latest;
    const wanted = document.hidden ? null : address();
    const text = wanted ? await fetchText(wanted, Boolean(document.getElementById("live"))) : "";
    if (turn !== latest) return;
    timer = setTimeout(ask, EVERY_MS);
    document.getElementById("out-of-date")?.toggleAttribute("hidden", text !== null);
    if (text) await hear(text);
  }

  for (const waking of ["online", "visibilitychange"]) addEventListener(waking, ask);
  timer = setTimeout(ask, EVERY_MS);
  return ask;
}

/**
 * Keeps `#live` up to date from the address in its `data-news`.
 * @param {() => void} [shown]
 */
export function keepLive(shown) {
  const target = /** @type {HTMLElement} */ (document.getElementById("live"));
  return poll(
    () => document.querySelector("[data-news]")?.getAttribute("data-news") ?? null,
    async (text) => {
      await htmx.swap({ target, text, swap: "innerMorph", sourceElement: target });
      shown?.();
    },
  );
}
