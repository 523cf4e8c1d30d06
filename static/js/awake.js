/** Keeps the screen on at a running table, and on the TV. Browsers allow that over https only. */

/** @type {WakeLockSentinel | null} */
let lock = null;
let isAsking = false;

function isWanted() {
  const { surface, status } = document.body.dataset;
  return !document.hidden && (surface === "tv" ? status !== "closed" : surface === "page" && status === "playing");
}

async function settle() {
  if (!navigator.wakeLock || isAsking) return;
  if (isWanted() && (!lock || lock.released)) {
    isAsking = true;
    // A phone that saves its battery refuses, and so does Safari until the page has been tapped.
    lock = await navigator.wakeLock.request("screen").catch(() => null);
    isAsking = false;
  }
  if (lock && !lock.released && !isWanted()) await lock.release();
}

new MutationObserver(settle).observe(document.body, { attributeFilter: ["data-status"] });
document.addEventListener("visibilitychange", settle);
addEventListener("click", settle);
settle();
