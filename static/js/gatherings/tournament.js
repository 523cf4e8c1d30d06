/** A tournament's page: it takes a scanned card, leads to each new table, and rolls what does not fit. */
import { sendToken } from "../forms.js";
import { recall, remember } from "../memory.js";
import { keepLive } from "./polling.js";

const ROLL_EVERY_MS = 7000;
const REST_AFTER_TOUCH_MS = 30000;

let touchedAt = Number.NEGATIVE_INFINITY;

const openCard = () => sendToken("card", "open-card");

/** Not to the table that this page was opened from, so that the standings can be read during a game. */
function goToMyTable() {
  const tables = [...document.querySelectorAll("a[data-my-table]")]
    .sort((one, other) => Number(one.getAttribute("data-my-table")) - Number(other.getAttribute("data-my-table")))
    .map((link) => String(link.getAttribute("href")));
  if (!tables.length || tables.some((path) => document.referrer.endsWith(path) || recall("led-to") === path)) return;
  location.assign(tables[0]);
  remember("led-to", tables[0]);
}

/** Nobody scrolls a wall. */
function roll() {
  if (performance.now() - touchedAt < REST_AFTER_TOUCH_MS) return;
  for (const part of document.querySelectorAll("[data-rolls]")) {
    const isAtEnd = part.scrollTop + part.clientHeight >= part.scrollHeight - 2;
    part.scrollTo({ top: isAtEnd ? 0 : part.scrollTop + 0.8 * part.clientHeight });
  }
}

addEventListener("hashchange", openCard);
for (const touch of ["pointerdown", "wheel", "keydown"]) addEventListener(touch, () => (touchedAt = performance.now()));
if (openCard()) remember("led-to", "");
else goToMyTable();
keepLive(goToMyTable);
setInterval(roll, ROLL_EVERY_MS);
document.querySelector("#bracket .is-current h2")?.scrollIntoView({ block: "nearest", inline: "center" });
