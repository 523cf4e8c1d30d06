/**
 * Shows notifications, and a friendly page when the server is out of reach. That page and its files are all that it
 * keeps, and it always asks the server first, so nothing stale is ever shown. `games/web/views/app.py` loads it.
 */

/**
 * @typedef {object} App
 * @property {string} version of the offline page
 * @property {string} language
 * @property {string} offlinePage
 * @property {string[]} offlineFiles
 * @property {string} icon
 * @property {string} badge the small picture in Android's status bar
 */
/** @typedef {{title?: string, body?: string, url?: string, tag?: string, waiting?: number}} Message */

const worker = /** @type {ServiceWorkerGlobalScope & {app: App}} */ (/** @type {unknown} */ (self));
const { app } = worker;
const CACHE = `offline-${app.version}`;

worker.addEventListener("install", (event) => {
  const keeping = caches.open(CACHE).then((cache) => cache.addAll([app.offlinePage, ...app.offlineFiles]));
  event.waitUntil(keeping.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(forgetOlderPages().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const { pathname } = new URL(url);
  if (method !== "GET") return;
  if (mode === "navigate") event.respondWith(fetchOrElse(event.request, app.offlinePage));
  else if (app.offlineFiles.includes(pathname)) event.respondWith(fetchOrElse(event.request, pathname));
});

worker.addEventListener("push", (event) => {
  const message = messageIn(event);
  event.waitUntil(Promise.all([notify(message), showWaitingTurns(message)]));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(ours(event.notification.data?.url)));
});

async function forgetOlderPages() {
  const older = (await caches.keys()).filter((name) => name.startsWith("offline-") && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} keptAs
 */
async function fetchOrElse(request, keptAs) {
  const response = await fetch(request).catch(() => Response.error());
  // A proxy or a tunnel says with these that it cannot find the server. A 503 is our own, and says why.
  const isOutOfReach = response.type === "error" || [502, 504].includes(response.status) || response.status >= 520;
  return (isOutOfReach && (await caches.match(keptAs, { cacheName: CACHE, ignoreVary: true }))) || response;
}

/**
 * Browsers end a subscription whose pushes show nothing, so even one that cannot be read is shown.
 * @param {PushEvent} event
 * @returns {Message}
 */
function messageIn(event) {
  try {
    return event.data?.json() ?? {};
  } catch {
    return {};
  }
}

/** @param {Message} message */
function notify({ title, body, url, tag }) {
  // One that takes the place of an earlier one must still be heard.
  const replacing = tag ? { tag, renotify: true } : {};
  const looks = { icon: app.icon, badge: app.badge, lang: app.language };
  return worker.registration.showNotification(title || "Kitchen Table", {
    body: body ?? "",
    data: { url: ours(url).href },
    ...replacing,
    ...looks,
  });
}

/** @param {Message} message */
async function showWaitingTurns({ waiting }) {
  if (typeof waiting === "number" && "setAppBadge" in navigator) await navigator.setAppBadge(waiting).catch(() => {});
}

/**
 * A server that has moved names its new https address. Any other leads to the home page.
 * @param {string} [address]
 */
function ours(address = "") {
  const home = new URL(worker.registration.scope);
  try {
    const url = new URL(address, home);
    return url.origin === home.origin || address.startsWith("https://") ? url : home;
  } catch {
    return home;
  }
}

/** A window that shows something else is left as it is: a game may be going on there. @param {URL} url */
async function show(url) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const there = windows.find((each) => each.url === url.href);
  const focused = await there?.focus().catch(() => null);
  if (!focused) await worker.clients.openWindow(url.href);
}
