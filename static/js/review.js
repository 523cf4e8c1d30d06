/** A review's page: it waits for the server's work, and then marks the move played and the better one. */

import { has } from "./choosing.js";
import { showFlags } from "./flags.js";
import { Stage } from "./stage.js";
import { fieldsOf, Touch } from "./touch.js";

const ASK_EVERY_MS = 700;

const stage = await Stage.open();
const board = /** @type {HTMLElement} */ (document.getElementById("board"));
const touch = new Touch(board);
const { seat, yours = "", played, better } = board.dataset;

stage.call("shown");
touch.mark();
if (played && better) {
  const own = JSON.parse(played);
  touch.hint = JSON.parse(better);
  touch.offer([own, JSON.parse(better)]);
  const things = [...board.querySelectorAll("[data-pick], [data-play]")];
  const pointers = [{ seat: Number(seat), name: yours }];
  const tapped = things.filter((thing) => has(own, fieldsOf(thing)));
  showFlags(
    board,
    tapped.map((element) => ({ element, pointers })),
  );
}

if ("awaitsReview" in board.dataset) {
  const timer = setInterval(async () => {
    const answer = await fetch(location.href).catch(() => null);
    if (!answer || answer.status === 202) return;
    clearInterval(timer);
    location.reload();
  }, ASK_EVERY_MS);
}
