/** A party's page: it keeps itself up to date, leads to a game that begins, and sends chat without a reload. */
import { insist, textOf } from "../requests.js";
import { keepLive } from "./polling.js";

const refresh = keepLive(goToMyGame);
const form = /** @type {HTMLFormElement | null} */ (document.getElementById("party-say"));
/** Lines go out one at a time, so that they keep their order and a resend is known as one. */
let sending = Promise.resolve();
let waitingAt = myTables("lobby");

/** @param {string} status */
function myTables(status) {
  return [...document.querySelectorAll(`[data-my-table=${status}]`)].map((link) => String(link.getAttribute("href")));
}

/** Not while a message is being typed, which would be lost. */
function goToMyGame() {
  if (form?.text.value) return;
  const begun = myTables("playing").find((path) => waitingAt.includes(path));
  waitingAt = myTables("lobby");
  if (begun) sending.then(() => location.assign(begun));
}

form?.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  fields.set("once", crypto.getRandomValues(new Uint32Array(3)).join("x"));
  if (button?.name) fields.set(button.name, button.value);
  else form.text.value = "";
  sending = sending.then(() => send(form, fields));
});

/**
 * A line that is refused returns to the field.
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} fields
 */
async function send(form, fields) {
  const { response, text } = await insist(form.action, { method: "POST", body: fields });
  const problem = /** @type {HTMLElement} */ (form.querySelector(".problem"));
  problem.textContent = response.ok ? "" : textOf(text);
  if (!response.ok && !fields.has("reaction")) form.text.value = `${fields.get("text")} ${form.text.value}`.trim();
  await refresh();
}
