/** Shows what happens between two boards: tricks being settled, scars turning, moons rising. */

import { animate, linger, pause } from "../js/motion.js";
import { playNotes } from "../js/sound.js";
import { drawn } from "../js/svg.js";

/** @typedef {{board: HTMLElement, seat: number | null, speaker: boolean}} Table */

const SNAP = [{ hz: 320, toHz: 140, at: 0, seconds: 0.07, wave: "triangle", volume: 0.25 }];
const CLINK = [{ hz: 880, at: 0, seconds: 0.12, wave: "sine", volume: 0.12 }];
const HOWL = [
  { hz: 290, toHz: 520, at: 0, seconds: 0.5, wave: "sine", volume: 0.15 },
  { hz: 520, toHz: 380, at: 0.4, seconds: 1.1, wave: "sine", volume: 0.15 },
];

/** @type {Record<string, (event: any, table: Table) => Promise<void> | void>} */
const scenes = {
  card_played({ seat, card }, table) {
    sound(table, SNAP);
    // A hidden card has no key yet. With one, it glides out of its owner's hand.
    const place = String(seat) === root(table).dataset.near ? "near" : "far";
    const back = table.board.querySelector(`.backs.${place} > :last-child`);
    back?.setAttribute("data-slide", `c${card}`);
  },

  async trick_won({ card, beaten, reason }, table) {
    const [winner, loser] = [picture(`card-${card}`), picture(`card-${beaten}`)];
    await onStage(table, [winner, loser], root(table).dataset[reason], async () => {
      await linger(450);
      const glow = { scale: 1.1, boxShadow: "0 0 0 4px #ffcf4d, 0 0 36px #ffcf4d" };
      await animate(winner, [{}, glow], { duration: 300, fill: "forwards" });
      await turnOver(loser, "lone-wolf");
      await linger(450);
    });
  },

  async scar_revealed({ territory, spot, scar }, table) {
    await turnOver(token(table, territory, spot), `scar-${scar}`);
    await pause(500);
  },

  async scar_taken({ territory, spot, scar }, table) {
    const taken = token(table, territory, spot);
    if (taken?.querySelector('[href="#lw-scar-hidden"]')) await turnOver(taken, `scar-${scar}`);
    const placed = table.board.querySelectorAll(".lw-slots svg").length;
    taken?.setAttribute("data-slide", `p${placed}`);
  },

  scar_placed: (_event, table) => sound(table, CLINK),

  async moon_rose({ territory, blood }, table) {
    sound(table, HOWL);
    const moon = picture(`moon-${Number(blood)}`);
    const pictures = [moon, picture(`suit-${territory}`)];
    await onStage(table, pictures, root(table).dataset.newTrump, async () => {
      const below = { translate: "0 60%", opacity: 0 };
      await animate(moon, [below, {}], { duration: 700, easing: "ease-out" });
      await pause(700);
    });
  },

  async honor_flipped({ territory }, table) {
    const honor = table.board.querySelectorAll(".lw-honor")[territory];
    const [up, down] = honor.querySelector("use").getAttribute("href").split("-").slice(-2);
    await turnOver(honor, `honor-${down}-${up}`);
  },
};

/** @param {{type: string}} event @param {Table} table */
export async function play(event, table) {
  await scenes[event.type]?.(event, table);
}

/** @param {Table} table @returns {HTMLElement} */
function root(table) {
  return table.board.querySelector(".lw");
}

/** @param {Table} table @param {object[]} notes */
function sound(table, notes) {
  if (table.speaker) playNotes(notes);
}

/** @param {Table} table @param {number} territory @param {number} spot */
function token(table, territory, spot) {
  return table.board.querySelector(`[data-slide="s${territory}${spot}"]`);
}

/** @param {string} symbol */
function picture(symbol) {
  return drawn("svg", {}, drawn("use", { href: `#lw-${symbol}` }));
}

/** @param {Element | null} piece @param {string} symbol what is on its other side */
async function turnOver(piece, symbol) {
  if (!piece) return;
  const edgeOn = { transform: "scale(0, 1.25)" };
  await animate(piece, [{}, edgeOn], { duration: 180, easing: "ease-in" });
  piece.querySelector("use").setAttribute("href", `#lw-${symbol}`);
  await animate(piece, [edgeOn, {}], { duration: 220, easing: "ease-out" });
}

/**
 * Holds pictures up over the territories while `act` runs.
 * @param {Table} table @param {Element[]} pictures @param {string} caption
 * @param {() => Promise<void>} act
 */
async function onStage(table, pictures, caption, act) {
  const stage = Object.assign(document.createElement("div"), { className: "lw-stage" });
  stage.ariaHidden = "true";
  stage.append(...pictures, Object.assign(document.createElement("p"), { textContent: caption }));
  root(table).append(stage);
  await animate(stage, [{ opacity: 0 }, {}], { duration: 180 });
  await act();
  await animate(stage, [{}, { opacity: 0 }], { duration: 180 });
  stage.remove();
}
