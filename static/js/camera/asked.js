/** What a board asks for in a picture, read from its marks. */

/** @typedef {{element: Element, rank: number}} Asked */

export const MARKS = ["data-lit", "data-asked", "data-unasked", "data-picked", "data-hint"];
/** What comes first, from the least to the most. */
const RANKS = ["*", "[data-picked]", "[data-hint]", "[data-hint]:is([data-lit], [data-asked]):not([data-picked])"];
export const FIRST = RANKS.length;

/** WebKit measures the parts of a hidden SVG group as if they were there. @param {Element} element */
export function isDrawn(element) {
  const { width, height } = element.getBoundingClientRect();
  for (let part = /** @type {Element | null} */ (element); part instanceof SVGElement; part = part.parentElement) {
    if (getComputedStyle(part).display === "none") return false;
  }
  return width > 0 || height > 0;
}

/** @param {Element} element */
const fieldNames = (element) => Object.keys(JSON.parse(element.getAttribute("data-pick") ?? "{}"));

/** @param {Element} svg @param {Element} board @returns {Asked[]} */
export function askedIn(svg, board) {
  const settled = new Set([...board.querySelectorAll("[data-picked]")].flatMap(fieldNames));
  // Once a piece is picked, the others still glow, but the question is where that one goes.
  const isAnswered = (/** @type {Element} */ thing) =>
    thing.matches("[data-pick]") && fieldNames(thing).every((name) => settled.has(name));
  const isAsked = (/** @type {Element} */ thing) =>
    thing.matches("[data-picked], [data-hint], [data-asked]") ||
    !(thing.closest("[data-unasked]") || isAnswered(thing));
  return [...svg.querySelectorAll("[data-lit], [data-asked], [data-picked], [data-hint]")]
    .filter((thing) => isAsked(thing) && isDrawn(thing))
    .map((element) => ({ element, rank: RANKS.map((selector) => element.matches(selector)).lastIndexOf(true) }));
}

/** Names that stay the same through morphing, for as long as the same is asked. @param {Asked[]} asked */
export function namesOf(asked) {
  const name = (/** @type {Element} */ thing) =>
    ["data-pick", "data-play", "id", "aria-label"].map((attribute) => thing.getAttribute(attribute)).find(Boolean);
  return asked.map(({ element, rank }) => `${rank} ${name(element)}`);
}

/** @param {Element} board */
export const picksOn = (board) =>
  [...board.querySelectorAll("[data-picked]")]
    .map((it) => it.getAttribute("data-pick") ?? it.getAttribute("data-play"))
    .join();
