/** Shows each event of Lupos on the board. */

import { lookAt } from "../js/camera.js";
import { animate } from "../js/motion.js";
import { playNotes } from "../js/sound.js";
import { zoomTo } from "../js/zoom.js";
import { SOUNDS } from "./sounds.js";
import { announceRound, fly, showFinale, spotIn, spotOf, use, waymarks } from "./stage.js";
import { howl, leap, pointOf, walk, watch } from "./wolves.js";

/** @typedef {{board: HTMLElement, speaker: boolean, legal: object[]}} Table */
/** @typedef {(name: keyof SOUNDS) => void} Sound */

export const endings = ["round_ended", "round_began"];

const START = 0;
const SYMBOLS = ["stump", "mushrooms", "stone"];
/** @type {{type?: string, wolf?: string}} */
let choice = {};

/** @type {(selector: string) => any} */
const find = (selector) => document.querySelector(`.night ${selector}`);
const map = () => find(".map");
const hand = () => spotOf(find(".hand"));
const centre = () => spotOf(map(), Math.min(spotOf(map()).size / 3, 170));

/** @param {number} owl counted from 0 */
function perch(owl) {
  const [x, y] = waymarks("perches")[owl];
  return [x, y - 23];
}

/** @param {string} tile */
function showDrawn(tile) {
  const trees = spotOf(find(".trees"), 30);
  return fly(`tile-${tile}`, [{ ...hand(), size: 20 }, centre(), tile === "owl" ? trees : hand()]);
}

/** @param {string} tile */
function spend(tile) {
  return fly(`tile-lupos-${tile}`, [spotOf(find(".powers"), 46), centre(), { ...centre(), size: 0 }]);
}

/** @type {Record<string, (event: any, sound: Sound) => Promise<unknown> | void>} */
const SHOWS = {
  drew({ tile }, sound) {
    sound("tile");
    return showDrawn(tile);
  },
  wasted: ({ tile }) => showDrawn(tile),
  async walked({ wolf, route, tunnel }) {
    await watch([wolf], route);
    await walk(wolf, route, tunnel);
  },
  async swam({ wolf, to }, sound) {
    await watch([wolf], [to]);
    await leap(wolf, to);
    sound("splash");
  },
  async howled({ howler, wolf, to }, sound) {
    await watch([howler, wolf], [to]);
    sound("howl");
    await howl(howler);
    await leap(wolf, to);
  },
  shooed: () => spend("fly_away"),
  owl_landed({ owls }, sound) {
    sound("hoot");
    const [x, y] = perch(owls - 1);
    const owl = find(".trees").appendChild(use("owl", { x, y, class: "owl" }));
    const hops = ["translateY(-14px)", "none", "translateY(-5px)", "none"];
    return animate(owl, { transform: hops }, { duration: 550 });
  },
  owl_flew({ owls }, sound) {
    sound("wings");
    find(".trees .owl:last-of-type")?.remove();
    const way = [spotIn(find(".trees"), perch(owls), 50), centre(), { ...hand(), size: 20 }];
    return fly("flying-owl", way, { rest: 150 });
  },
  async turned({ wolf, space, underside }, sound) {
    await watch([wolf], underside === "spider" ? [START] : []);
    sound(["squirrel", "spider"].includes(underside) ? "fright" : "treat");
    find(`#f${space}`)?.remove();
    const lay = spotIn(map(), pointOf(space), 54);
    const kept = underside.startsWith("yellow") || SYMBOLS.includes(underside);
    const tile = SYMBOLS.includes(underside) ? `bonus-${underside}` : underside;
    const way = [lay, centre(), kept ? hand() : { ...lay, size: 0 }];
    await fly(`tile-${tile}`, way, { flip: true, rest: 800 });
    if (underside === "spider") await leap(wolf, START);
  },
  async spirit_found({ task, spirits, reward }, sound) {
    const haunt = find(`#task-${task.location}`);
    await lookAt(map(), [haunt?.querySelector(".haunt")]);
    sound("spirit");
    const from = haunt ? spotOf(haunt.querySelector(".haunt"), 20) : centre();
    haunt?.remove();
    const [x, y] = waymarks("niches")[spirits - 1];
    const risen = { x: from.x, y: from.y - 20, size: centre().size };
    await fly("flying-spirit", [from, risen, spotIn(find(".rock"), [x, y - 14], 31)], { rest: 800 });
    find(".rock").append(use("spirit", { transform: `translate(${x + 4} ${y})scale(.28)` }));
    const earned = [{ ...centre(), size: 0 }, centre(), spotOf(find(".powers"), 46)];
    await fly(`tile-lupos-${reward}`, earned, { rest: 400 });
  },
  async round_ended() {
    const tasks = find("#tasks");
    await lookAt(map(), [find(".shade")]);
    await animate(tasks, { opacity: [1, 0] }, { duration: 700 });
    tasks.replaceChildren();
  },
  round_began: ({ round }) => announceRound(round),
  ended({ ending }, sound) {
    sound(ending === "won" ? "pack" : "dawn");
    if (ending === "won") return showFinale();
  },
};

/**
 * @param {{type: string}} event
 * @param {Table} table
 */
export async function play(event, table) {
  if (!map()) return;
  await SHOWS[event.type]?.(event, (name) => table.speaker && playNotes(SOUNDS[name]));
}

/** @param {Table} table */
export function shown(table) {
  if (!map()) return;
  // Until a wolf has to move, the whole forest is better to think about: before the draw, and on a teammate's turn.
  const isToMove = table.legal.length > 0 && !document.querySelector(".night.drawing");
  const mayPoint = !table.legal.length && choice.wolf;
  map().toggleAttribute("data-unasked", !(isToMove || mayPoint || choice.type === "howl"));
  find(".errands").onclick = showErrand;
}

/** @param {typeof choice} fields @param {Table} table */
export function picked(fields, table) {
  choice = fields;
  shown(table);
}

/** A sign that is out of sight is a tap away. @param {Event} event */
function showErrand({ target }) {
  const place = target.closest("[data-place]")?.dataset.place;
  if (place && map().hasAttribute("data-zoomed")) zoomTo(map(), [find(`#task-${place}`)]);
}
