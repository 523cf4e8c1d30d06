/** Starts the service worker, and keeps the app's badge. On plain http, a browser has neither. */

import { pathTo } from "./routes.js";

const WAITING_TURNS = "data-waiting-turns";

if ("serviceWorker" in navigator) {
  // Another language is another script, which fetches the offline page in that language.
  const worker = `${pathTo("service_worker", {})}?language=${document.documentElement.lang}`;
  // A private window, or a certificate that is not trusted, allows no worker. The pages need none.
  navigator.serviceWorker.register(worker).catch(() => {});
}

if ("setAppBadge" in navigator) {
  showWaitingTurns();
  new MutationObserver(showWaitingTurns).observe(document.body, { attributeFilter: [WAITING_TURNS] });
}

function showWaitingTurns() {
  const turns = document.body.getAttribute(WAITING_TURNS);
  // An iPhone refuses until notifications are allowed.
  if (turns !== null) navigator.setAppBadge(Number(turns)).catch(() => {});
}
