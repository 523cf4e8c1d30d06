/** Keeps names and codes from a browser's translator, which would turn Rose into a flower and spoil a code. */

const WHOLE = "bdi, .code, .address, .speaker, .languages, .masthead, header.top h1";
const SENTENCES =
  "#now, #told, #toast, #log li, #meanwhile li, #verdict, .curtain h2, .banner p, #held p, .whole-log li";

/** @param {string} text */
const literally = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

function protect() {
  for (const element of document.querySelectorAll(`:is(${WHOLE}):not([translate])`)) {
    element.setAttribute("translate", "no");
  }
  const names = [...document.querySelectorAll("#seats bdi, .chairs bdi")].map((name) =>
    String(name.textContent).trim(),
  );
  const longestFirst = names.filter(Boolean).sort((one, other) => other.length - one.length);
  if (!longestFirst.length) return;
  const pattern = new RegExp(`(?<!\\p{L})(${longestFirst.map(literally).join("|")})(?!\\p{L})`, "u");
  for (const sentence of document.querySelectorAll(SENTENCES)) {
    for (const parent of [sentence, ...sentence.querySelectorAll(":scope > span:not([translate])")]) {
      for (const node of [...parent.childNodes]) if (node instanceof Text) setApart(node, pattern);
    }
  }
}

/** @param {Text} text @param {RegExp} names */
function setApart(text, names) {
  const parts = text.data.split(names);
  if (parts.length === 1) return;
  const name = (/** @type {string} */ textContent) => {
    const span = Object.assign(document.createElement("span"), { textContent });
    span.setAttribute("translate", "no");
    return span;
  };
  text.replaceWith(...parts.map((part, place) => (place % 2 ? name(part) : part)));
}

const watcher = new MutationObserver((changes) => {
  // A board in motion changes many times a second, and holds no sentence.
  if (changes.every(({ target }) => target instanceof SVGElement)) return;
  protect();
  watcher.takeRecords();
});
watcher.observe(document.body, { childList: true, subtree: true, characterData: true });
protect();
