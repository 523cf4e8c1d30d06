/** Figures at a size for fingers, with their numbers as they are now. */

import { drawn } from "../js/svg.js";
import { card, icon, made, phrase, word } from "./deck.js";
import { among, sideOf } from "./facts.js";

/** @typedef {import("./facts.js").Figure} Figure */

const NUMBERS = ["boot", "swords", "heart", "support"];
const MARKS = /** @type {Record<string, string>} */ ({ halo: "halo", hex: "hex", hungry: "hungry-mark" });

/** @param {string} key */
const cardOf = (key) => /** @type {HTMLElement} */ (card(key));

/** @param {string} key @returns {string} */
export const titleOf = (key) => cardOf(key).querySelector("b")?.textContent ?? "";

/** @param {string} key @returns {string} */
export const textOf = (key) => cardOf(key).querySelector("p")?.textContent ?? "";

/** @param {string[]} pictures */
export const portrait = (pictures) =>
  drawn("svg", { viewBox: "-34 -35 68 68" }, ...pictures.map((name) => drawn("use", { href: `#${name}` })));

/** The card of a character, with these numbers in place of the printed ones. @param {string} kind @param {number[]} standing */
export function cardAsItStands(kind, standing) {
  const shown = cardOf(kind);
  shown.querySelectorAll("li").forEach((item, place) => {
    const number = item.childNodes[1];
    if (place >= standing.length || Number(number.textContent) === standing[place]) return;
    number.replaceWith(made("span", "", `${standing[place]} `, made("s", "", String(number.textContent).trim()), " "));
  });
  return shown;
}

/** All that its tile shows, in words. @param {Figure} figure */
export function describe(figure) {
  const labels = [...cardOf("peasant").querySelectorAll("li small")].map((label) => label.textContent);
  const numbers = figure.standing.map((number, place) => `${labels[place]}\u00a0${number}`);
  if (figure.actionsLeft !== null) numbers[0] = `${word("actions-left")}\u00a0${figure.actionsLeft}`;
  const marks = figure.marks.filter((mark) => !/^[ws]\d/.test(mark));
  return [...numbers, ...marks.map((mark) => (mark in MARKS ? word(MARKS[mark]) : titleOf(mark.slice(0, -1))))].join(
    ", ",
  );
}

/** @param {Figure} figure @param {number[][]} parties those that can be picked */
export function tileOf(figure, parties) {
  const number = (/** @type {number} */ place, shown = figure.standing[place]) =>
    made("span", NUMBERS[place], icon(NUMBERS[place]), String(shown));
  const pictures = [figure.kind, ...figure.marks.filter((mark) => mark !== "hungry")];
  const tile = made("div", `in-figure ${sideOf(figure)}`, portrait(pictures), number(1), number(2), number(3));
  if (figure.actionsLeft !== null) tile.append(number(0, figure.actionsLeft));
  tile.dataset.figure = String(figure.id);
  const who = parties.find((party) => party.length === 1 && party[0] === figure.id);
  return asButton(tile, `${titleOf(figure.kind)}: ${describe(figure)}`, who);
}

/** @param {import("./facts.js").Facts} facts @param {number[]} who @param {string} label */
export function tileOfGroup(facts, who, label) {
  const [first] = among(facts, who);
  const pictures = [`${sideOf(first)}-rank${Math.min(3, who.length)}`, first.kind];
  const all = phrase("all", { number: who.length });
  const tile = made("div", `in-figure ${sideOf(first)}`, portrait(pictures), made("b", "", all));
  return asButton(tile, `${all}: ${label}`, who);
}

/** @param {HTMLElement} tile @param {string} label @param {number[]} [who] */
export function asButton(tile, label, who) {
  tile.setAttribute("role", "button");
  tile.setAttribute("aria-label", label);
  tile.tabIndex = 0;
  if (who) tile.dataset.pick = JSON.stringify({ who });
  return tile;
}
