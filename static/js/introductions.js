/** Keeps the server told whether an introduction covers the board, so that no clock runs behind it. */

/** The server holds a clock for two minutes. The frame's own introduction ends just before. */
const LONGEST_MS = 115_000;

/** @type {Set<string>} */
const open = new Set();
/** What the server believes, or null while it would hold no clock anyway. @type {boolean | null} */
let believed = null;
let tell = (/** @type {boolean} */ _reading) => {};
let timer = 0;

/** @param {string} what @param {boolean} isOpen */
export function introducing(what, isOpen) {
  if (isOpen) open.add(what);
  else open.delete(what);
  correct();
}

/**
 * @param {(reading: boolean) => void} send
 * @returns {(reading: boolean | null) => void} takes what each new frame says
 */
export function watchIntroductions(send) {
  const dialog = /** @type {HTMLDialogElement | null} */ (document.getElementById("intro-dialog"));
  if (!dialog) return () => {}; // A TV has none.
  tell = send;
  new MutationObserver(() => introducing("frame", dialog.open)).observe(dialog, { attributeFilter: ["open"] });
  return (reading) => {
    if (reading) timer ||= setTimeout(() => dialog.close(), LONGEST_MS);
    else {
      clearTimeout(timer);
      timer = 0;
    }
    believed = reading;
    introducing("frame", dialog.open);
  };
}

function correct() {
  const isReading = open.size > 0;
  if (believed === null || believed === isReading) return;
  believed = isReading;
  tell(isReading);
}
