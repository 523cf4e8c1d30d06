/** Trades the token of a personal link for the cookie, and clears it from the address bar. */

import "./forms.js";

function openLink() {
  const token = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!token) return;
  history.replaceState(null, "", location.pathname);
  const form = /** @type {HTMLFormElement} */ (document.getElementById("open-link"));
  form.token.value = token;
  form.requestSubmit();
}

addEventListener("hashchange", openLink);
openLink();
