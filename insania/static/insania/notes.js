/** The card that explains whatever was picked or tapped. */

import { card, made } from "./deck.js";
import { factsOn } from "./facts.js";
import { cardAsItStands } from "./tiles.js";

const EXPLAINED = "[data-card], .in-tile:not([data-lit])";

/** @param {HTMLElement} board */
export function explainTaps(board) {
  board.addEventListener("click", ({ target }) => {
    const thing = target.closest(EXPLAINED);
    if (thing) note(board, keyOf(thing), thing);
    else if (!board.querySelector(".in-tile[data-picked]")) note(board);
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && note(board));
}

/** @param {HTMLElement} board @param {Record<string, any>} choice @param {string} side */
export function explainPick(board, choice, side) {
  note(board, choice.kind ?? choice.item ?? choice.card ?? (choice.ally && `${choice.ally}-${side}`));
}

/** @param {Element} thing */
function keyOf(thing) {
  return thing.dataset.card ?? thing.querySelector("use").getAttribute("href").replace("#i-", "");
}

/** Without a key, the card is put away. The thing's own label says how matters stand with it. */
function note(board, key, thing) {
  const shown = key === "father" ? cardAsItStands(key, factsOn(board).father ?? []) : key && card(key);
  board.querySelector("#in-note")?.replaceChildren(...(shown ? [shown] : []));
  const label = thing?.getAttribute("aria-label");
  if (!shown || !label || thing.matches(".in-tile")) return;
  if (label !== shown.querySelector("b").textContent) shown.querySelector("b").after(made("p", "now", label));
}
