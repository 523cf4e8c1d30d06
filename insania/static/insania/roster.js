/** Large twins of the figures that can be picked, for fingers that the map is too small for. */

import { drawn } from "../js/svg.js";
import { made } from "./deck.js";

/** @param {SVGElement} thing @returns {number[]} */
const partyOf = (thing) => JSON.parse(thing.dataset.pick).who;

/** @param {HTMLElement} board */
export function drawRoster(board) {
  const seen = new Set();
  const things = [...board.querySelectorAll(".figures [data-pick]")].filter(
    ({ dataset }) => !seen.has(dataset.pick) && seen.add(dataset.pick),
  );
  const groups = things.map(partyOf).filter((who) => who.length > 1);
  // Each banner comes right before its group, and those who are done come last.
  const order = (thing) => {
    const who = partyOf(thing);
    const leader = groups.find((group) => group.includes(who[0]))?.[0] ?? who[0];
    return thing.classList.contains("weary") * 1000 + leader - (who.length > 1) / 2;
  };
  board.querySelector("#in-roster").replaceChildren(...things.sort((a, b) => order(a) - order(b)).map(twin));
}

/** @param {HTMLElement} board @param {Record<string, any>} choice */
export function markRoster(board, choice) {
  for (const button of board.querySelectorAll("#in-roster button")) {
    const picked = button.value === JSON.stringify({ who: choice.who });
    button.setAttribute("aria-pressed", String(picked));
    if (picked) button.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/** @param {SVGElement} thing */
function twin(thing) {
  const who = partyOf(thing);
  const parts = thing.children.length
    ? [...thing.children].map((part) => part.cloneNode())
    : [drawn("use", { href: "#rally", x: 8, y: 8 })];
  const button = made("button", thing.classList.value, drawn("svg", { viewBox: "-33 -35 66 70" }, ...parts));
  if (who.length > 1) button.append(made("i", "", String(who.length)));
  button.value = thing.dataset.pick;
  button.setAttribute("aria-label", thing.getAttribute("aria-label"));
  button.setAttribute("aria-pressed", String(thing.hasAttribute("data-picked")));
  button.addEventListener("click", (event) => {
    event.stopPropagation();
    thing.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  });
  return button;
}
