/** Keeps a TV's page between games up to date. An old TV has no htmx, and so no `keepLive`. */

import { fetchText } from "../fetching.js";

const EVERY_MS = 2000;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

async function refresh() {
  const text = await fetchText(location.pathname);
  const fresh = text && new DOMParser().parseFromString(text, "text/html").querySelector("main");
  document.body.dataset.connection = fresh ? "open" : "lost";
  if (fresh && fresh.innerHTML !== main.innerHTML) main.innerHTML = fresh.innerHTML;
  setTimeout(refresh, EVERY_MS);
}

setTimeout(refresh, EVERY_MS);
