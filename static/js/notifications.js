/** Asking for notifications, only ever at a tap. `<html data-push>` tells the styles where this browser stands. */

import { recall, remember } from "./memory.js";
import { insist } from "./requests.js";
import { pathTo } from "./routes.js";

const root = document.documentElement;
const { code, subscribed } = document.body.dataset;
const declined = `push-declined:${code}`;

root.dataset.push = whatStandsInTheWay();
root.toggleAttribute("data-push-declined", Boolean(code && recall(declined)));
// A browser may drop a subscription, or move it, without a word.
if (subscribed && root.dataset.push === "possible" && recall("push-renewed") !== new Date().toDateString()) {
  (Notification.permission === "granted" ? subscribe(subscribed) : tellServer(subscribed)).catch(() => {});
}

addEventListener("click", async ({ target }) => {
  const button = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("button"));
  const { subscribe: people, unsubscribe, declinePush, reload } = button?.dataset ?? {};
  if (declinePush !== undefined) {
    remember(declined, "true");
    root.toggleAttribute("data-push-declined", true);
  }
  if (!button || !(people || unsubscribe)) return;
  button.setAttribute("aria-busy", "true");
  try {
    if (unsubscribe) await tellServer(unsubscribe);
    else if ((await Notification.requestPermission()) === "granted") await subscribe(String(people));
    else throw new Error("not granted");
    if (unsubscribe || reload !== undefined) location.reload();
    else root.dataset.push = "on";
  } catch {
    root.dataset.push = Notification.permission === "denied" ? "denied" : "failed";
  }
  button.removeAttribute("aria-busy");
});

function whatStandsInTheWay() {
  if (!window.isSecureContext) return "http";
  // Only Safari on an iPhone or iPad has `standalone`.
  if (!("PushManager" in window)) return Reflect.get(navigator, "standalone") === false ? "home-screen" : "unsupported";
  return Notification.permission === "denied" ? "denied" : "possible";
}

/** @param {string} people their ids, with spaces between */
async function subscribe(people) {
  const { pushManager } = await navigator.serviceWorker.ready;
  const { text: key } = await insist(pathTo("push_key", {}), {});
  // After a restore from another server's backup, the browser's subscription is tied to the wrong key.
  if (recall("push-key") !== key) await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  remember("push-key", key);
  await tellServer(people, JSON.stringify(subscription));
}

/** @param {string} people */
async function tellServer(people, subscription = "") {
  const csrf = /** @type {HTMLInputElement} */ (document.querySelector("[name=csrfmiddlewaretoken]"));
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const body = new URLSearchParams({ people, subscription, zone, [csrf.name]: csrf.value });
  const { response } = await insist(pathTo("subscribe", {}), { method: "POST", body });
  if (!response.ok) throw new Error(`refused with ${response.status}`);
  remember("push-renewed", new Date().toDateString());
}
