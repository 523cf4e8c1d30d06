/** Beside the market and the Heretics' hand: everybody who could take one of their cards. */

import { made, nameOf } from "./deck.js";
import { among, factsOn } from "./facts.js";
import { tileOf, tileOfGroup } from "./tiles.js";

/** @param {HTMLElement} board */
export function drawRoster(board) {
  const facts = factsOn(board);
  const twin = (who) => {
    const [first] = among(facts, who);
    const tile = who.length > 1 ? tileOfGroup(facts, who, nameOf(first.at)) : tileOf(first, facts.parties);
    tile.append(made("small", "", nameOf(first.at)));
    return tile;
  };
  const parties = board.querySelector(".in:is(.market, .influence)") ? facts.parties : [];
  board.querySelector("#in-roster").replaceChildren(...parties.map(twin));
}

/** Each item says why the picked character cannot buy it, and the picked item dims those who cannot. */
export function markRoster(board, choice) {
  const { unsold } = factsOn(board);
  for (const tile of board.querySelectorAll(".market .in-tile[data-pick]:not([data-explain])")) {
    tile.querySelector("small").textContent = unsold[choice.who]?.[JSON.parse(tile.dataset.pick).item] ?? "";
  }
  for (const tile of board.querySelectorAll("#in-roster > *")) {
    tile.classList.toggle("unable", Boolean(unsold[tile.dataset.figure]?.[choice.item]));
  }
}
