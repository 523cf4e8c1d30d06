/** Trades the token of a private link for the cookie, and clears it from the address bar. */

import { pathTo } from "./routes.js";
import { say } from "./toast.js";

/** @returns {Promise<boolean>} whether the address held a token that opened a seat */
export async function openSeatLink() {
  const token = new URLSearchParams(location.hash.slice(1)).get("seat");
  const csrf = document.querySelector("[name=csrfmiddlewaretoken]");
  if (!token || !csrf) return false;
  history.replaceState(null, "", location.pathname);
  const response = await fetch(pathTo("open_seat_link", { code: document.body.dataset.code }), {
    method: "POST",
    headers: { "HX-Request": "true" },
    body: new URLSearchParams({ token, [csrf.name]: csrf.value }),
  }).catch(() => null);
  if (response && !response.ok) {
    say(new DOMParser().parseFromString(await response.text(), "text/html").body.textContent);
  }
  return Boolean(response?.ok);
}
