/** Released, and no longer used: the frame's camera closes in on whoever is picked. */

import { zoomOut, zoomTo } from "../js/zoom.js";

const SMALL = 560;
let following = false;

/** @param {HTMLElement} board @param {Record<string, any>} choice */
export function follow(board, choice) {
  const map = board.querySelector(".in-map");
  const reachable = map.querySelectorAll(".targets [data-lit]");
  if (choice.who && reachable.length && Math.min(map.clientWidth, map.clientHeight) < SMALL) {
    following = true;
    zoomTo(map, [...reachable, ...map.querySelectorAll("[data-picked]")]);
  } else if (following) {
    following = false;
    zoomOut(map);
  }
}

/** The button for those who neither pinch nor have a wheel. @param {HTMLElement} board */
export function lens(board) {
  board.addEventListener("click", ({ target }) => {
    if (!target.closest(".in-lens")) return;
    const map = board.querySelector(".in-map");
    const lit = map.querySelectorAll("[data-lit]");
    if (map.hasAttribute("data-zoomed")) zoomOut(map);
    else zoomTo(map, lit.length ? lit : map.querySelectorAll(".figures > *"));
  });
}
