/** The names of those who point, flown over the things that they point at. */

import { follow } from "./following.js";

let stopFollowing = () => {};

/**
 * @param {HTMLElement} board
 * @param {{element: Element, pointers: {seat: number, name: string}[]}[]} wanted
 */
export function showFlags(board, wanted) {
  stopFollowing();
  for (const old of document.querySelectorAll(".flag-over")) old.remove();
  const flags = wanted.map(({ element, pointers }) => {
    const flag = document.createElement("bdi");
    flag.className = `flag-over seat-${pointers[0].seat}`;
    flag.textContent = pointers.map(({ name }) => name).join(", ");
    board.after(flag);
    return { flag, element };
  });
  const place = () => {
    const frame = board.getBoundingClientRect();
    for (const { flag, element } of flags) {
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 4];
      flag.hidden = !width || x < frame.left || x > frame.right || y < frame.top || y > frame.bottom;
      Object.assign(flag.style, { left: `${Math.min(x, frame.right - flag.offsetWidth)}px`, top: `${y}px` });
    }
    return flags.map(({ flag }) => flag.style.cssText);
  };
  if (flags.length) stopFollowing = follow(place);
}
