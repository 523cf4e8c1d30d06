/** Each event, acted out on the old board, and told in a report. */

import { lookAt } from "../js/camera.js";
import { animate, pause } from "../js/motion.js";
import { playNotes } from "../js/sound.js";
import { drawn } from "../js/svg.js";
import { figureOn, icon, isWerewolf, made, nameOf, phrase, spot, word } from "./deck.js";
import { among, factsOn, sideOf } from "./facts.js";
import { add, begin, current, makeWay } from "./reports.js";
import { open } from "./sheets.js";
import { portrait, textOf, titleOf } from "./tiles.js";
import { pointsOf } from "./ways.js";

const STEP_MS = 190;
const SIDES = ["faithful", "heretics"];
const HEALTH = 2;
const TUNES = {
  dice: [0, 0.07, 0.16, 0.22].map((at, i) => ({ hz: 320 - 40 * i, at, seconds: 0.04, wave: "square", volume: 0.05 })),
  fanfare: [392, 523, 659].map((hz, i) => ({ hz, at: i * 0.12, seconds: 0.25, wave: "triangle" })),
  howl: [
    { hz: 280, toHz: 520, seconds: 0.45, wave: "sine" },
    { hz: 520, toHz: 330, at: 0.45, seconds: 0.9, wave: "sine" },
  ],
  knell: [{ hz: 147, seconds: 1.2, wave: "triangle" }],
};
/** The picture that rises from the place where something happened, and the report that tells it. */
const SIGNS = {
  investigated: ["trace", "hunt"],
  accused_wrongly: ["trace", "hunt"],
  accused_rightly: ["trace", "hunt"],
  father_seen: ["trace", "hunt"],
  father_slipped: ["father", "hunt"],
  father_flushed: ["father", "hunt"],
  father_revealed: ["father", "hunt"],
  settled: ["food"],
  city_blessed: ["prayer"],
  blessed: ["prayer"],
  city_cursed: ["curse", "curse"],
  cursed: ["curse", "curse"],
  healed: ["healing"],
  warded: ["healing"],
  drank: ["potion"],
  trap_lies: ["trap"],
  trap_sprung: ["trap", "trap"],
  plague_cancelled: ["healing", "plague"],
  plague_broke_out: ["plague", "plague"],
  plague_heads_for: ["plague", "plague"],
  plague_spread: ["plague", "plague"],
  plague_ended: ["plague", "plague"],
  city_destroyed: ["ruin", "plague"],
  conquest_looms: ["city", "city"],
};
/** The rule behind a piece of news. */
const BECAUSE = {
  investigated: "one-trace",
  accused_wrongly: "two-traces",
  accused_rightly: "two-traces",
  father_slipped: "afresh",
};
/** What follows from the report under way, and its picture. */
const HARM = { wounded: "heart", died: "plague", shielded: "shield", guarded: "mercenary" };

/** @param {Record<string, any>} event */
export async function play(event, table) {
  if (!table.board.querySelector(".in-map") || event.type === "bid_placed") return;
  makeWay(table.board);
  await SCENES[event.type]?.(event, table);
}

const SCENES = {
  moon_drawn: ({ card, city }, table) => showCard(table, card, card, city === null ? "" : ` (${nameOf(city)})`),
  ally_taken: ({ ally, side }, table) => showCard(table, `${ally}-${side}`, ally, ` (${word(side)})`),
  card_played: ({ card, at }, table) => showCard(table, card, card, ` (${nameOf(at)})`),

  async bids_shown(event, table) {
    const report = begin(table.board, "turn", "support", word("bids"));
    const bid = (side) => {
      const crown = side === event.dominant ? [made("em", "", word("dominant"))] : [];
      return made("span", side, word(side), made("strong", "", icon("support"), String(event[side])), ...crown);
    };
    await add(report, "in-bids", ...SIDES.map(bid));
    if (event.dice.length) await add(report, "", ...event.dice.slice(-2).map(face), word("tie"));
    await pause(1400);
  },

  async moved({ figures, kinds, path, retreated }, table) {
    const { board } = table;
    const report = retreated && current(board, "siege");
    if (report) add(report, "", icon("boot"), phrase("retreat", { place: nameOf(path.at(-1)) }));
    await watch(board, path);
    board.querySelector("#in-trail").setAttribute("points", pointsOf(path));
    const staying = factsOn(board).figures.filter((it) => it.at === path[0] && it.kind !== "cultivator" && !figures.includes(it.id));
    if (!staying.length) figureOn(board, figures[0])?.setAttribute("opacity", "0");
    const end = spot(path.at(-1));
    const count = kinds.length > 1 ? [drawn("use", { href: `#n${kinds.length}`, x: end.x + 12, y: end.y })] : [];
    const kind = among(factsOn(board), figures)[0]?.kind ?? kinds[0];
    const walker = onStage(board, drawn("g", {}, drawn("use", { href: `#${kind}`, ...end }), ...count));
    const translate = path.map(spot).map(({ x, y }) => `${x - end.x}px ${y - end.y}px`);
    await animate(walker, { translate }, 150 + STEP_MS * (path.length - 1));
  },

  async fought(event, table) {
    const { board } = table;
    open(board, null);
    const title = phrase("attack", { side: word(event.attacker), place: nameOf(event.at) });
    const report = begin(board, "fight", "swords", title);
    add(report, "why", word("dice"));
    await sign(table, event.at, "swords");
    const there = factsOn(board).figures.filter((figure) => figure.at === event.at);
    for (const side of [event.attacker, SIDES.find((other) => other !== event.attacker)]) {
      const dice = [...event.dice[side]].sort((one, other) => other[2] - one[2]);
      const number = dice.filter(([, , hit]) => hit).length;
      const troop = there.filter((figure) => sideOf(figure) === side).slice(0, 3);
      const who = made("span", "in-troop", ...troop.map(({ kind }) => portrait([kind])), made("small", "", word(side)));
      const hits = made("em", "", phrase(number === 1 ? "hits1" : "hits2", { number }));
      sound(table, "dice");
      await add(report, `in-roll ${side}`, who, made("span", "in-dice", ...dice.map(die)), hits);
      await pause(700);
    }
    if (!event.dice.faithful.some(([, , hit]) => hit)) return;
    const isThere = (pattern) => there.some(({ kind, marks }) => pattern.test(`${kind} ${marks}`));
    if (isThere(/silver/) && there.some(({ kind }) => isWerewolf(kind))) add(report, "why", word("silver-hits"));
    if (isThere(/malombre/)) add(report, "why", word("unholy"));
  },

  async infection_rolled(event, table) {
    const report = current(table.board, "fight") ?? begin(table.board, "fight", "swords", nameOf(event.at));
    sound(table, "dice");
    await add(report, "", ...event.dice.map(face), word(event.risen ? "risen" : "at-peace"));
    if (event.risen) await raise(table, event.at, "#lycanthrope");
    await pause(900);
  },

  async plague_rolled(event, table) {
    await watch(table.board, [event.at]);
    sound(table, "dice");
    await add(reportOn(table.board, "plague"), "", ...event.dice.map(face), phrase("plague-roll", { who: word(`who-${event.kind}`) }));
    await pause(900);
  },

  async city_taken({ side, city, strength, resistance, engine }, table) {
    const { board } = table;
    const report = begin(board, "siege", "city", phrase("taken", { side: word(side), place: nameOf(city) }));
    const sums = board.querySelector(`.in-reckonings > .in-sum.${side}[data-at="${city}"]`);
    const items = sums ? [...sums.childNodes].slice(4).map((node) => node.cloneNode()) : [`${strength} : ${resistance}`];
    await watch(board, [city]);
    await add(report, "why", ...items);
    if (engine) await add(report, "", icon("builder"), phrase("engine", { number: engine }));
    sound(table, "fanfare");
    await raise(table, city, `#flag-${side}`);
    await pause(900);
  },

  async happened(event, table) {
    const { board } = table;
    const { what, at, kind } = event;
    if (what in HARM) {
      const report = current(board) ?? begin(board, "harm", HARM[what], nameOf(at));
      const adding = tellHarm(board, report, event);
      const shaking = what === "wounded" && animate(figureOn(board, event.figure), { translate: ["0 0", "-9px 0", "9px 0", "-5px 0", "0 0"] }, 320);
      await Promise.all([adding, shaking, sign(table, at, what === "died" ? kind : HARM[what])]);
    } else if (what === "hungry") {
      reportOn(board, "food");
    } else if (what === "arrived") {
      await raise(table, at, `#${kind}`);
    } else if (what in SIGNS) {
      const [picture, topic] = SIGNS[what];
      const report = topic && reportOn(board, topic);
      if (what in BECAUSE) add(report, "why", word(BECAUSE[what]));
      if (report) add(report, what, icon(picture), news(what, event));
      if (["plague_broke_out", "city_destroyed"].includes(what)) sound(table, "knell");
      if (what === "father_revealed") {
        add(report, "why", word("exposed"));
        sound(table, "howl");
      }
      if (at !== undefined) await (what === "father_revealed" ? raise(table, at, "#father") : sign(table, at, picture));
      if (report) await pause(700);
    }
  },
};

const face = (shown) => icon(`die-${shown}`, "die");
const die = ([pips, special, hit]) => icon(`die${pips}`, `die${special ? " special" : ""}${hit ? " hit" : " miss"}`);
const onStage = (board, thing) => board.querySelector("#in-scene").appendChild(thing);

function news(key, { at, kind, number }) {
  return phrase(`news-${key}`, { who: kind && word(`who-${kind}`), place: at === undefined ? "" : nameOf(at), number });
}

/** A death takes the place of the wounds that led to it. */
function tellHarm(board, report, event) {
  const { what, kind, figure, number } = event;
  const [victim] = among(factsOn(board), [figure]);
  const fatal = what === "died" && victim && current(board, "fight") && report.querySelector(`.wounded[data-figure="${figure}"]:last-child`);
  if (fatal) fatal.remove();
  const adding =
    what === "wounded"
      ? add(report, what, portrait([kind, `w${Math.min(9, number)}`]), news(`wounded${Math.min(2, number)}`, event))
      : add(report, what, portrait([kind]), fatal ? news("slain", { ...event, number: victim.standing[HEALTH] }) : news(what, event));
  report.lastElementChild.dataset.figure = figure;
  return adding;
}

function sound(table, tune) {
  if (table.speaker) playNotes(TUNES[tune]);
}

/** The one under way, or a new one that opens with the rule of its card. */
function reportOn(board, topic) {
  if (current(board, topic)) return current(board, topic);
  if (topic === "hunt") return begin(board, topic, "father", word("the-hunt"));
  const report = begin(board, topic, topic, titleOf(topic));
  if (topic !== "city") add(report, "why", textOf(topic));
  return report;
}

async function showCard({ board }, key, picture, aside) {
  const text = made("span", "", made("b", "", titleOf(key) + aside), " ", textOf(key));
  const report = current(board, "turn");
  if (report) await add(report, "", icon(picture), text);
  else await add(begin(board, "card", picture, titleOf(key) + aside), "why", textOf(key));
  await pause(1300);
}

/** Brings these points into sight. */
async function watch(board, points) {
  const stands = points.map((point) => onStage(board, drawn("use", { href: "#stand", ...spot(point) })));
  await lookAt(board.querySelector(".in-map"), stands);
  for (const stand of stands) stand.remove();
}

async function sign({ board }, point, picture) {
  await watch(board, [point]);
  const { x, y } = spot(point);
  const shown = onStage(board, drawn("use", { href: `#i-${picture}`, x: x - 35, y: y - 50, width: 70, height: 70 }));
  await animate(shown, { opacity: [0, 1, 1, 0], translate: ["0 20px", "0 0", "0 -6px", "0 -30px"] }, 750);
  shown.remove();
}

/** Sets something down on the map, where it stays until the new board replaces it. */
async function raise({ board }, point, href) {
  await watch(board, [point]);
  const shown = onStage(board, drawn("use", { href, ...spot(point) }));
  await animate(shown, { opacity: [0, 1], translate: ["0 -50px", "0 0"] }, 380);
}
