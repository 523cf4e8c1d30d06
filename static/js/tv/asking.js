/** A TV asks the server where it is to be. Like all that a TV loads, this runs in Chromium 79. */

import { pathTo } from "../routes.js";

const PATIENCE_MS = 8000;
export const PAIRED = "paired-tv";

/** @typedef {{link: string | null, paired: boolean, go_to: string | null}} Answer */

/**
 * @param {string} at the code of the table that it shows, if any
 * @param {number} everyMs
 * @param {(answer: Answer | null) => boolean} hear gets null for no answer, and says whether to ask on
 */
export async function keepAsking(at, everyMs, hear) {
  while (hear(await ask(at))) await new Promise((resolve) => setTimeout(resolve, everyMs));
}

/**
 * @param {string} at
 * @returns {Promise<Answer | null>}
 */
async function ask(at) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(`${pathTo("tv_where_to", {})}?at=${at}`, { signal: patience.signal });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
