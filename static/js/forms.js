/** Forms that hold `parts/once.html`. Each is sent under one id until it is answered, and shows that it waits. */

import { insist, textOf } from "./requests.js";

addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const problem = /** @type {HTMLElement | null} */ (form.querySelector("[data-unanswered]"));
  if (!problem || event.defaultPrevented) return;
  event.preventDefault();
  if (form.hasAttribute("data-waiting")) return;

  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  if (button?.name) fields.append(button.name, button.value);
  showWaiting(form, button, true);
  problem.textContent = "";
  const { response, text } = await send(form, fields, () => {
    if (!problem.textContent) problem.textContent = String(problem.dataset.unanswered);
  });

  // It goes on waiting until the next page is there, so that a late second tap does nothing.
  const next = response.headers.get("HX-Redirect") ?? (response.redirected ? response.url : null);
  if (response.ok) return next ? location.assign(next) : location.reload();
  showWaiting(form, button, false);
  problem.textContent = response.status === 500 ? String(problem.dataset.failed) : textOf(text);
});

// A page that the browser kept for its back button would still wait, and hold a used id.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && document.querySelector("form[data-waiting]")) location.reload();
});

/**
 * Moves a token from the address bar into a form, and sends that.
 * @param {string} name the token's, after the `#`
 * @param {string} formId
 * @returns {boolean} whether there was one
 */
export function sendToken(name, formId) {
  const token = new URLSearchParams(location.hash.slice(1)).get(name);
  if (!token) return false;
  history.replaceState(null, "", location.pathname);
  const form = /** @type {HTMLFormElement} */ (document.getElementById(formId));
  form.token.value = token;
  form.requestSubmit();
  return true;
}

/**
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} fields
 * @param {() => void} unanswered
 */
async function send(form, fields, unanswered) {
  const address = form.getAttribute("action") ?? location.pathname;
  if (form.getAttribute("method") !== "post") return insist(`${address}?${fields}`, {}, unanswered);
  // After a reload, the same form is still the request that has had no answer.
  const key = `unanswered:${address}`;
  fields.set("once", inThisTab((kept) => kept.getItem(key)) ?? String(fields.get("once")));
  inThisTab((kept) => kept.setItem(key, String(fields.get("once"))));
  const answer = await insist(address, { method: "POST", body: fields }, unanswered);
  inThisTab((kept) => kept.removeItem(key));
  return answer;
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} button
 * @param {boolean} waiting
 */
function showWaiting(form, button, waiting) {
  form.toggleAttribute("data-waiting", waiting);
  // A part of the page that refreshes itself must leave a waiting form as it is.
  form.toggleAttribute("hx-morph-skip", waiting);
  for (const state of ["aria-busy", "aria-disabled"]) button?.setAttribute(state, String(waiting));
}

/**
 * Storage may be full or forbidden.
 * @template T
 * @param {(kept: Storage) => T} use
 */
function inThisTab(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}
