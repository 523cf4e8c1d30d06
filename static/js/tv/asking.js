/** A TV asks the server where it is to be. Like all that a TV loads, this runs in Chromium 79. */

import { fetchText } from "../fetching.js";
import { pathTo } from "../routes.js";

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
  while (hear(await answerFrom(address))) {
    await new Promise((resolve) => setTimeout(resolve, everyMs));
  }
}

/** @param {string} address */
function answerFrom(address) {
  return fetchText(address)
    .then((text) => JSON.parse(String(text)))
    .catch(() => null);
}
