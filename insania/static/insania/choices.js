/** The dock's long rows, which are too heavy to push as markup: the coins to bid, and the characters' deeds. */

import { icon, made } from "./deck.js";
import { factsOn } from "./facts.js";
import { asButton } from "./tiles.js";

/** @param {Element} board */
export function drawChoices(board) {
  const { bids, deeds } = factsOn(board);
  const coins = /** @type {Element} */ (board.querySelector("#in-coins"));
  // The other side's bid brings a new board, and must not take a coin from under the finger.
  if (coins.children.length !== bids) coins.replaceChildren(...Array.from({ length: bids }, (_, n) => coin(n)));
  board.querySelector("#in-abilities")?.replaceChildren(...deeds.map(deed));
}

/** @param {number} support */
function coin(support) {
  const button = asButton(made("div", "in-coin", String(support)), String(support));
  button.dataset.pick = JSON.stringify({ support });
  return button;
}

/** @param {import("./facts.js").Deed} given */
function deed([picture, label, fields]) {
  const button = asButton(made("div", "button if-lit", icon(picture)), label);
  button.dataset.play = JSON.stringify(fields);
  return button;
}
