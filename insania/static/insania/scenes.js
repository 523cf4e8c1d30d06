/** Each event, acted out on the old board. */

import { animate, isStill, pause } from "../js/motion.js";
import { playNotes } from "../js/sound.js";
import { drawn } from "../js/svg.js";
import { card, figureOn, icon, made, spot, word } from "./deck.js";

const STEP_MS = 190;
const TUNES = {
  dice: [0, 0.07, 0.16, 0.22].map((at, i) => ({ hz: 320 - 40 * i, at, seconds: 0.04, wave: "square", volume: 0.05 })),
  fanfare: [392, 523, 659].map((hz, i) => ({ hz, at: i * 0.12, seconds: 0.25, wave: "triangle" })),
  howl: [
    { hz: 280, toHz: 520, seconds: 0.45, wave: "sine" },
    { hz: 520, toHz: 330, at: 0.45, seconds: 0.9, wave: "sine" },
  ],
  knell: [{ hz: 147, seconds: 1.2, wave: "triangle" }],
};
/** The picture that rises from the place where something happened. */
const SIGNS = {
  investigated: "trace",
  accused_wrongly: "trace",
  father_seen: "trace",
  father_flushed: "father",
  settled: "food",
  hungry: "food",
  city_blessed: "prayer",
  blessed: "prayer",
  city_cursed: "curse",
  cursed: "curse",
  healed: "healing",
  warded: "healing",
  plague_cancelled: "healing",
  drank: "potion",
  trap_lies: "trap",
  trap_sprung: "trap",
  shielded: "shield",
  guarded: "mercenary",
  plague_broke_out: "plague",
  plague_spread: "plague",
  city_destroyed: "ruin",
};

/** @param {Record<string, any>} event */
export async function play(event, table) {
  if (table.board.querySelector(".in-map")) await SCENES[event.type]?.(event, table);
}

const SCENES = {
  moon_drawn: (event, table) => showcase(table, 1500, card(event.card)),
  ally_taken: (event, table) => showcase(table, 1300, card(`${event.ally}-${event.side}`)),
  card_played: (event, table) => showcase(table, 900, card(event.card)),
  infection_rolled: (event, table) => faces(event, table, event.risen ? "lycanthrope" : event.kind),
  plague_rolled: (event, table) => faces(event, table, "plague"),

  moved({ figures, path }, { board }) {
    const trail = path.map(spot).map(({ x, y }) => `${x},${y}`);
    board.querySelector("#in-trail").setAttribute("points", trail.join(" "));
    return Promise.all(figures.map((id) => march(figureOn(board, id), path)));
  },

  bids_shown(event, table) {
    const crown = (side) => (side === event.dominant ? [made("em", "", word("dominant"))] : []);
    const bid = (side) => row(side, icon("support"), made("strong", "", String(event[side])), ...crown(side));
    const dice = event.dice.slice(-2).map((face) => icon(`die-${face}`, "die"));
    return showcase(table, 1400, bid("faithful"), bid("heretics"), ...(dice.length ? [made("p", "", ...dice)] : []));
  },

  async fought(event, table) {
    const die = ([pips, special, hit]) => icon(`die${pips}`, `die${special ? " special" : ""}${hit ? " hit" : " miss"}`);
    const hits = (side) => made("strong", "", icon("swords"), String(event.dice[side].filter((rolled) => rolled[2]).length));
    await sign(table, event.at, "swords");
    sound(table, "dice");
    await showcase(table, 2400, ...["faithful", "heretics"].map((side) => row(side, ...event.dice[side].map(die), hits(side))));
  },

  async city_taken(event, table) {
    sound(table, "fanfare");
    await raise(table, event.city, `#${event.side}${event.city}`);
  },

  async happened(event, table) {
    const figure = figureOn(table.board, event.figure);
    if (event.what === "wounded") {
      await animate(figure, { translate: ["0 0", "-9px 0", "9px 0", "-5px 0", "0 0"] }, 320);
    } else if (event.what === "died") {
      await animate(figure, { opacity: 0, translate: "0 -30px" }, 450);
      figure?.remove();
    } else if (event.what === "arrived") {
      await raise(table, event.at, `#${event.kind}`);
    } else if (event.what === "father_revealed") {
      sound(table, "howl");
      await showcase(table, 2000, card("father"));
      await raise(table, event.at, "#father");
    } else if (event.what in SIGNS) {
      if (["plague_broke_out", "city_destroyed"].includes(event.what)) sound(table, "knell");
      await sign(table, event.at, SIGNS[event.what]);
    }
  },
};

const row = (side, ...parts) => made("p", side, made("b", "", word(side)), ...parts);

function sound(table, tune) {
  if (table.speaker) playNotes(TUNES[tune]);
}

function faces(event, table, picture) {
  sound(table, "dice");
  return showcase(table, 1100, made("p", "", icon(picture), ...event.dice.map((face) => icon(`die-${face}`, "die"))));
}

/** @param {SVGGElement | null} figure @param {number[]} path */
async function march(figure, path) {
  if (!figure) return;
  const { e, f } = figure.transform.baseVal.consolidate().matrix;
  const start = spot(path[0]);
  const places = path.map(spot).map(({ x, y }) => [x + e - start.x, y + f - start.y]);
  figure.setAttribute("transform", `translate(${places.at(-1)})`);
  const [endX, endY] = places.at(-1);
  const translate = places.map(([x, y]) => `${x - endX}px ${y - endY}px`);
  await animate(figure, { translate }, 150 + STEP_MS * (path.length - 1));
}

/** Holds something up in the middle of the map. Cards and rolls stay up without motion too. */
async function showcase({ board }, ms, ...parts) {
  const stage = board.querySelector("#in-show");
  const panel = made("div", "", ...parts);
  stage.replaceChildren(panel);
  if (isStill()) return void setTimeout(() => panel.remove(), ms);
  for (const [index, die] of panel.querySelectorAll(".die").entries()) {
    animate(die, { rotate: ["-360deg", "0deg"], scale: [0, 1] }, { duration: 450, delay: index * 30, fill: "backwards" });
  }
  await animate(panel, { opacity: [0, 1], scale: [0.8, 1] }, 180);
  await pause(ms);
  await animate(panel, { opacity: 0 }, 150);
  panel.remove();
}

async function sign({ board }, point, picture) {
  const { x, y } = spot(point);
  const shown = drawn("use", { href: `#i-${picture}`, x: x - 45, y: y - 60, width: 90, height: 90 });
  board.querySelector(".in-map").append(shown);
  await animate(shown, { opacity: [0, 1, 1, 0], translate: ["0 20px", "0 0", "0 -6px", "0 -30px"] }, 750);
  shown.remove();
}

/** Sets something down on the map, where it stays until the new board replaces it. */
async function raise({ board }, point, href) {
  const shown = drawn("use", { href, ...spot(point) });
  board.querySelector(".in-map .markers").append(shown);
  await animate(shown, { opacity: [0, 1], translate: ["0 -50px", "0 0"] }, 380);
}
