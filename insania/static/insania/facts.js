/** What the server has worked out about the figures. `board/facts.py` writes it. */

/** @typedef {[action: number, combat: number, health: number, value: number]} Standing */
/** @typedef {[picture: string, label: string, fields: object]} Deed */
/** @typedef {{cost: number, path: number[]}} Way */
/**
 * @typedef {object} Figure
 * @property {number} id
 * @property {number} at
 * @property {number} seat
 * @property {string} kind
 * @property {string[]} marks
 * @property {Standing} standing
 * @property {number} reach a way that costs more takes bought Actions
 * @property {Map<number, Way>} ways
 * @property {number | null} actionsLeft
 */
/**
 * @typedef {object} Facts
 * @property {Figure[]} figures
 * @property {number[][]} parties
 * @property {number[][]} defences
 * @property {number[]} led
 * @property {Standing} [father]
 * @property {number[]} suspects
 * @property {number} bids
 * @property {Deed[]} deeds
 * @property {Record<number, Record<string, string>>} unsold
 */
/** @typedef {[number, number, number, string, Standing, number, number, number]} Dossier */

const POINTS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const HERETIC_SEAT = 1;

let latest = { written: "{}", facts: parse("{}") };

/** They are parsed once for each board, and shared: do not change them. @param {Element} board @returns {Facts} */
export function factsOn(board) {
  const written = board.querySelector(".in")?.getAttribute("data-facts") ?? "{}";
  if (written !== latest.written) latest = { written, facts: parse(written) };
  return latest.facts;
}

/** @param {string} written @returns {Facts} */
function parse(written) {
  const { figures = [], ways = [], ...rest } = JSON.parse(written);
  const read = ways.map(
    (/** @type {string} */ spelled) => new Map(waysIn(spelled).map((way) => [way.path.at(-1), way])),
  );
  const unfold = (/** @type {Dossier} */ [id, at, seat, pictures, standing, reach, way, left]) => {
    const [kind, ...marks] = pictures.split(" ");
    return { id, at, seat, kind, marks, standing, reach, ways: read[way], actionsLeft: left < 0 ? null : left };
  };
  return { parties: [], led: [], suspects: [], bids: 0, deeds: [], unsold: {}, ...rest, figures: figures.map(unfold) };
}

/** @param {{seat: number}} whose */
export const sideOf = (whose) => (whose.seat === HERETIC_SEAT ? "heretics" : "faithful");

/** @param {Facts} facts @param {number[]} ids */
export const among = (facts, ids) => facts.figures.filter((figure) => ids.includes(figure.id));

/** @param {string} spelled @returns {Way[]} */
export function waysIn(spelled) {
  /** @type {Map<number, Way>} */
  const ways = new Map();
  for (const [cost, ...letters] of spelled.split(" ").filter(Boolean)) {
    const [from, ...onward] = letters.map((letter) => POINTS.indexOf(letter));
    const path = [...((onward.length === 1 && ways.get(from)?.path) || [from]), ...onward];
    ways.set(path[path.length - 1], { cost: Number(cost), path });
  }
  return [...ways.values()];
}
