/** What the page got once with the art: cards, a few words, and where each point lies. */

import { drawn } from "../js/svg.js";
import { among, factsOn } from "./facts.js";

/** @param {string} key @returns {HTMLElement | null} */
const entry = (key) => document.querySelector(`#in-deck [data-key="${key}"]`);

/** @param {string} key */
export const card = (key) => entry(key)?.cloneNode(true);

/** @param {string} key */
export const word = (key) => entry(key).textContent;

/** By the rules' own list. @param {string} kind */
export const isWerewolf = (kind) => word("werewolves").split(" ").includes(kind);

/** @param {string} key @param {Record<string, unknown>} fields */
export const phrase = (key, fields) => word(key).replace(/%\((\w+)\)s/g, (_all, name) => String(fields[name]));

/** For each point of the map, the ring that sends a figure there. @returns {SVGUseElement[]} */
export const rings = () => [...document.querySelector("#in-deck template").content.querySelectorAll("use")];

/** @param {number} point */
export function spot(point) {
  const ring = rings()[point];
  return { x: Number(ring.getAttribute("x")), y: Number(ring.getAttribute("y")) };
}

/** @param {number} point @returns {string} */
export const nameOf = (point) => rings()[point].getAttribute("aria-label");

/** @param {string} name @param {string} look */
export const icon = (name, look = "") => drawn("svg", { class: look }, drawn("use", { href: `#i-${name}` }));

/** @param {string} tag @param {string} className @param {...(Node | string)} children */
export function made(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** The stack in which a figure stands. @param {Element} board @param {number} id @returns {SVGGElement | null} */
export const figureOn = (board, id) => board.querySelector(`.figures > [data-at="${among(factsOn(board), [id])[0]?.at}"]`);
