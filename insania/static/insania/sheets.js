/** A point of the map, opened: everybody and everything on it, and what a fight or a siege there comes to. */

import { card, icon, made, nameOf, rings, spot, word } from "./deck.js";
import { among, factsOn } from "./facts.js";
import { asButton, describe, textOf, tileOf, tileOfGroup, titleOf } from "./tiles.js";
import { showReach } from "./ways.js";

/** In the map's units: a tap this near a point opens it. */
const NEAR = 70;

/** @param {Element} board */
const holderOn = (board) => /** @type {HTMLElement} */ (board.querySelector("#in-sheets"));

/** @param {Element} board @returns {HTMLElement | null} */
const openOn = (board) => board.querySelector(".in-sheet.open");

/** One that is open stays so, while there is more to do in it or the player is only watching. @param {HTMLElement} board */
export function drawSheets(board) {
  const [facts, was, holder] = [factsOn(board), openOn(board)?.dataset.at, holderOn(board)];
  for (const risk of board.querySelectorAll(".in-odds i:not(:has(svg))")) {
    const [{ kind }] = among(facts, [Number(risk.getAttribute("data-figure"))]);
    risk.prepend(icon(kind), made("span", "visually-hidden", titleOf(kind)));
  }
  holder.replaceChildren(...rings().flatMap((_ring, point) => sheetOf(board, facts, point) ?? []));
  const kept = holder.querySelector(`.in-sheet[data-at="${was}"]`);
  const stays =
    board.querySelector(".in.idle") || (board.querySelector(".in.actions") && kept?.querySelector("[data-pick]"));
  open(board, kept && stays ? Number(was) : null);
}

/** @param {HTMLElement} board @param {import("./facts.js").Facts} facts @param {number} point */
function sheetOf(board, facts, point) {
  const here = (/** @type {string} */ things) => [...board.querySelectorAll(`${things}[data-at="${point}"]`)];
  const figures = facts.figures
    .filter((figure) => figure.at === point)
    .sort((a, b) => (a.seat % 2) - (b.seat % 2) || a.seat - b.seat);
  const town = board.querySelectorAll(".towns [role=img]")[point];
  const tokens = here(".markers > ").map((marker) => String(marker.getAttribute("href")).replace(/[#\d]/g, ""));
  if (!town && !figures.length && !tokens.length) return null;

  const title = town ? nameTown(town, facts.defences[point]) : nameOf(point);
  const groups = facts.parties.filter((who) => who.length > 1 && among(facts, who)[0].at === point);
  const tiles = [
    ...groups.map((who) => tileOfGroup(facts, who, nameOf(point))),
    ...figures.map((figure) => tileOf(figure, facts.parties)),
    ...tokens.map(tileOfToken),
  ];
  const close = made("button", "in-close");
  close.setAttribute("aria-label", word("close"));
  const sums = here(".in-reckonings > ").map((sum) => /** @type {Element} */ (sum.cloneNode(true)));
  for (const sum of sums) sum.classList.remove("due");
  const sheet = made("div", "in-sheet", made("p", "", title), close, made("div", "in-crowd", ...tiles, ...sums));
  Object.assign(sheet.dataset, {
    at: point,
    title,
    ...(town && !figures.length && { about: textOf(town.matches("[href^='#ruin']") ? "ruin" : "city") }),
  });
  sheet.id = `in-at-${point}`;
  for (const stack of here(".figures > ")) {
    asButton(/** @type {HTMLElement} */ (stack), String(stack.getAttribute("aria-label")));
    stack.setAttribute("aria-controls", sheet.id);
  }
  return sheet;
}

/** Adds the items of its Resistance to its label. @param {Element} town @param {number[]} defences */
function nameTown(town, defences) {
  const [name] = String(town.getAttribute("aria-label")).split(":");
  const items = defences.flatMap((number, place) => (number ? `${word(`defence${place}`)}\u00a0${number}` : []));
  const total = defences.reduce((sum, number) => sum + number, 0);
  const sum = (items.length > 1 ? `${word("resistance")}\u00a0${total} = ` : "") + items.join(" + ");
  const label = sum ? `${name}: ${sum}` : name;
  town.setAttribute("aria-label", label);
  return label;
}

/** @param {string} key */
function tileOfToken(key) {
  const picture = /** @type {Element} */ (/** @type {Element} */ (card(key)).firstElementChild);
  const tile = made("div", "in-figure token", picture, made("b", "", titleOf(key)));
  tile.dataset.token = key;
  return asButton(tile, `${titleOf(key)}: ${textOf(key)}`);
}

/** @param {HTMLElement} board @param {number | null} point */
export function open(board, point) {
  for (const sheet of holderOn(board).children) sheet.classList.toggle("open", sheet.id === `in-at-${point}`);
  for (const stack of board.querySelectorAll(".figures > [data-at]")) {
    stack.setAttribute("aria-expanded", String(stack.getAttribute("data-at") === String(point)));
  }
  const facts = factsOn(board);
  const pickable = facts.parties.flat();
  const there = facts.figures.filter((figure) => figure.at === point);
  tellOf(board, null, there.some((figure) => pickable.includes(figure.id)) ? [] : there);
}

/** The sheet follows the pick. @param {HTMLElement} board @param {number[]} who */
export function openFor(board, who) {
  const figures = among(factsOn(board), who);
  open(board, figures[0].at);
  if (figures.length === 1) tellOf(board, figures[0], []);
}

/**
 * @param {HTMLElement} board
 * @param {import("./facts.js").Figure | null} figure in words, in place of the sheet's title
 * @param {import("./facts.js").Figure[]} reaching those whose reach the map shows
 */
function tellOf(board, figure, reaching) {
  const [sheet, isShown] = [openOn(board), showReach(board, reaching)];
  const about = isShown ? word("reach") : (sheet?.dataset.about ?? "");
  if (figure) caption(board, `${titleOf(figure.kind)}: ${describe(figure)}`, textOf(figure.kind));
  else caption(board, sheet?.dataset.title ?? "", about);
}

/** @param {HTMLElement} board @param {string} title @param {string} text */
function caption(board, title, text) {
  openOn(board)?.firstElementChild?.replaceChildren(made("b", "", title), " ", made("small", "", text));
}

/** For a tap that picked nothing and played nothing. @param {HTMLElement} board @param {MouseEvent | KeyboardEvent} event */
export function lookInto(board, event) {
  const target = /** @type {Element} */ (event.target);
  const tile = /** @type {HTMLElement | null} */ (target.closest(".in-sheet .in-figure"));
  const [figure] = among(factsOn(board), [Number(tile?.dataset.figure)]);
  if (target.closest(".in-close")) open(board, null);
  else if (tile?.dataset.token) caption(board, titleOf(tile.dataset.token), textOf(tile.dataset.token));
  else if (figure) tellOf(board, figure, tile?.dataset.pick ? [] : [figure]);
  else if (target.closest(".figures > *")) open(board, Number(target.closest("[data-at]")?.getAttribute("data-at")));
  else if (target.closest(".in-map") && event instanceof MouseEvent) open(board, pointAt(board, event));
}

/** @param {HTMLElement} board @param {MouseEvent} event */
function pointAt(board, { clientX, clientY }) {
  const map = /** @type {SVGSVGElement} */ (board.querySelector(".in-map"));
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM()?.inverse());
  const away = (/** @type {number} */ point) => Math.hypot(spot(point).x - x, spot(point).y - y);
  const points = [...holderOn(board).children].map((sheet) => Number(sheet.getAttribute("data-at")));
  return points.filter((point) => away(point) < NEAR).sort((a, b) => away(a) - away(b))[0] ?? null;
}

/** A hint at a figure opens its sheet. @param {HTMLElement} board */
export function openForHints(board) {
  new MutationObserver((changes) => {
    const hinted = changes
      .map(({ target }) => /** @type {Element} */ (target))
      .find((it) => it.matches(".in-sheet [data-hint]"));
    const isAtHand = board.querySelector(".figures [data-hint], #in-roster [data-hint], .in-sheet.open [data-hint]");
    if (hinted && !isAtHand) open(board, Number(hinted.closest(".in-sheet")?.getAttribute("data-at")));
    else if (changes.some(({ target }) => /** @type {Element} */ (target).matches(".in-offer [data-hint]")))
      open(board, null);
  }).observe(board, { subtree: true, attributeFilter: ["data-hint"] });
}
