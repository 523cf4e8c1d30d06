/** A short message over the board. The words for the frame's own are in its data attributes. */

import { pictureOf } from "./signs.js";

const element = document.getElementById("toast");
let timer = 0;

export const words = element.dataset;

/** @param {...(string | Node)} parts */
export function say(...parts) {
  element.replaceChildren(...parts);
  delete element.dataset.aside;
  keepFor(2200 + 45 * element.textContent.length);
  // An open dialog covers everything outside it.
  const home = document.querySelector("dialog[open]") ?? document.querySelector("main");
  if (element.parentElement !== home) home.append(element);
}

/** @param {string} picture the name of one of the frame's, which says the same @param {string} text */
export function sayWith(picture, text) {
  say(pictureOf(picture), text);
}

/** @param {number} ms */
export function keepFor(ms) {
  clearTimeout(timer);
  timer = setTimeout(hush, ms);
}

/** @param {string} text */
export const isSaying = (text) => element.textContent === text;

/** A thing with no explanation of its own is explained by its name. @param {HTMLElement} thing */
export const explain = (thing) => sayWith("book", thing.dataset.explain || thing.getAttribute("aria-label"));

export function hush() {
  element.replaceChildren();
}
