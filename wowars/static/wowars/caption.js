/** A picture and a word that pop up over the village. */

import { animate } from "../js/motion.js";

/**
 * @param {Element} board
 * @param {string} picture
 * @param {string} text
 * @param {Promise<unknown>} until
 * @param {"high" | "low" | ""} side
 */
export async function caption(board, picture, text, until, side = "") {
  const card = board.querySelector(".caption");
  card.className = `caption ${side}`;
  card.querySelector("use").setAttribute("href", `#ww-${picture}`);
  card.querySelector("b").textContent = text;
  card.hidden = false;
  await Promise.all([until, animate(card, { scale: [0.3, 1.08, 1] }, { duration: 280 })]);
  await animate(card, { opacity: [1, 0] }, { duration: 160 });
  card.hidden = true;
}
