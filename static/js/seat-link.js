/** Trades the token of a private link for the cookie, and clears it from the address bar. */

import { insist, textOf } from "./requests.js";
import { pathTo } from "./routes.js";
import { say } from "./toast.js";

/** @returns {Promise<boolean>} whether the address held a token that opened a seat */
export async function openSeatLink() {
  const token = new URLSearchParams(location.hash.slice(1)).get("seat");
  const csrf = document.querySelector("[name=csrfmiddlewaretoken]");
  if (!token || !csrf) return false;
  const { response, text } = await insist(
    pathTo("open_seat_link", { code: document.body.dataset.code }),
    { method: "POST", body: new URLSearchParams({ token, [csrf.name]: csrf.value }) },
    () => (document.body.dataset.connection = "lost"),
  );
  // Until the server has answered, a reload must still find the token.
  history.replaceState(null, "", location.pathname);
  if (!response.ok) say(textOf(text));
  return response.ok;
}
