/** A TV asks the server where it is to be. Like all that a TV loads, this runs in Chromium 79. */

import { pathTo } from "../routes.js";

const PATIENCE_MS = 8000;
export const PAIRED = "paired-tv";

/** @typedef {{link: string | null, paired: boolean, go_to: string | null, can_wait: boolean}} Answer */

/**
 * @param {string} at the path of the page that it shows, unless that is its code
 * @param {number} everyMs
 * @param {(answer: Answer | null) => boolean} hear gets null for no answer, and says whether to ask on
 */
export async function keepAsking(at, everyMs, hear) {
  const isOld = document.documentElement.hasAttribute("data-too-old");
  const address = `${pathTo("tv_where_to", {})}?at=${encodeURIComponent(at)}${isOld ? "&plain" : ""}`;
  while (hear(await fetchPatiently(address, (response) => response.json()))) {
    await new Promise((resolve) => setTimeout(resolve, everyMs));
  }
}

/**
 * @template T
 * @param {string} address
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T | null>} null for a refusal, or for no answer
 */
export async function fetchPatiently(address, read) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(address, { signal: patience.signal });
    // To go on asking for what is gone would use up the house's wrong codes.
    if (response.status === 404) location.reload();
    return response.ok ? await read(response) : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
