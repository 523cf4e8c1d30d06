/** Asking the server again and again, for pages that have no socket. */

const EVERY_MS = 2000;
const PATIENCE_MS = 8000;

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
    const text = wanted ? await fetched(wanted) : "";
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

/** @param {string} address */
async function fetched(address) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(address, { signal: patience.signal });
    if (response.status === 404 && document.getElementById("live")) location.reload();
    return response.ok ? await response.text() : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
