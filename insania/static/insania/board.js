/** The board's hooks. */

import { drawChoices } from "./choices.js";
import { figureOn, rings } from "./deck.js";
import { explainPick, explainTaps } from "./notes.js";
import { clearReports, settleReports } from "./reports.js";
import { drawRoster, markRoster } from "./roster.js";
import { drawSheets, lookInto, open, openFor, openForHints } from "./sheets.js";
import { showRoutes } from "./ways.js";

export { play } from "./scenes.js";

let listening = false;
/** What is picked, and whether the tap under way has picked it. */
let [chosen, isFresh] = [{}, false];

export function shown(table) {
  const { board } = table;
  if (!listening) listen(board);
  const steps = board.querySelector("#in-steps");
  if (table.legal.length && !steps.children.length) steps.append(...rings().map((ring) => ring.cloneNode()));
  board.querySelector("#in-scene").replaceChildren();
  showWaysToWin(board, board.querySelector("#in-sheets").hasAttribute("data-race"));
  settleReports(table);
  drawChoices(board);
  drawSheets(board);
  drawRoster(board);
  markRoster(board, chosen);
  showRoutes(board, chosen.who, table.legal);
  // The targets of a Commandment are in the dock, so nothing else holds the camera on the fight.
  const strike = table.legal.find(({ type }) => type === "strike");
  if (strike) figureOn(board, strike.target)?.toggleAttribute("data-asked", true);
}

/** @param {Record<string, any>} choice */
export function picked(choice, table) {
  const { board } = table;
  [chosen, isFresh] = [choice, Boolean(choice.who)];
  if (!board.querySelector(".in")) return;
  if (choice.who && board.querySelector(".in.actions")) {
    clearReports(board);
    openFor(board, choice.who);
  }
  markRoster(board, choice);
  explainPick(board, choice, table.seat === 1 ? "heretics" : "faithful");
  showRoutes(board, choice.who, table.legal);
}

function listen(board) {
  listening = true;
  explainTaps(board);
  openForHints(board);
  // The page has seen each tap before these listeners do.
  const tapped = (event) => {
    const { target } = event;
    const hasPicked = isFresh;
    isFresh = false;
    if (!board.querySelector(".in")) return;
    if (target.closest(".in-realms")) showWaysToWin(board, target.closest("[aria-expanded=false]") !== null);
    else if (!target.closest(".in-ledger, .in-sides")) showWaysToWin(board, false);
    if (target.closest("#in-show .in-close")) clearReports(board);
    else if (!hasPicked && !target.closest("[data-play][data-lit], .targets > *")) lookInto(board, event);
  };
  board.addEventListener("click", tapped);
  board.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && board.querySelector(".in")) open(board, null);
    if (["Enter", " "].includes(event.key) && event.target.matches("[role=button]")) tapped(event);
  });
}

function showWaysToWin(board, yes) {
  board.querySelector("#in-sheets").toggleAttribute("data-race", yes);
  board.querySelector(".in-realms").setAttribute("aria-expanded", String(yes));
  if (yes) open(board, null);
}
