/** The table that the learner came from. They stay present at it, and it calls them back. */

import { remember } from "../memory.js";
import { pathTo } from "../routes.js";
import { TableSocket } from "../socket.js";
import { playNotes } from "../sound.js";
import { say } from "../toast.js";
import { tell } from "./voice.js";

const LEAD_BACK_AFTER_MS = 4000;
const BELL = [
  { hz: 660, volume: 0.08 },
  { hz: 880, at: 0.12, seconds: 0.35, volume: 0.08 },
];

/** @param {HTMLElement} call the panel that says so */
export function listenToOwnTable(call) {
  const { table: code = "", from, begun = "", turn = "" } = call.dataset;
  /** Whoever leaves in their own turn knows that it is theirs. */
  let wasOnTurn = true;

  function leadBack() {
    call.querySelector("h2")?.replaceChildren(begun);
    call.hidden = false;
    playNotes(BELL);
    tell(begun);
    setTimeout(() => {
      // Whoever has not tapped by now may have missed the call, so the table says it again.
      remember("led-back", code);
      location.replace(pathTo("table", { code }));
    }, LEAD_BACK_AFTER_MS);
  }

  /** Whoever left a game under way chose to, and goes back when they like. */
  function remind() {
    playNotes(BELL);
    say(turn);
  }

  /** @param {{type: string, status: string, onTurn: boolean}} news */
  function frame({ type, status, onTurn }) {
    if (type !== "page" || !call.hidden) return;
    if (status === "closed") location.reload();
    else if (from === "lobby" && status !== "lobby") leadBack();
    else if (onTurn && !wasOnTurn) remind();
    document.getElementById("way-out")?.toggleAttribute("data-awaited", onTurn);
    wasOnTurn = onTurn;
  }

  const hello = { surface: "page", language: document.documentElement.lang };
  return new TableSocket(pathTo("page_socket", { code }), hello, { frame, connected() {} });
}
