/** Keeps something over a part of the board, which may pan, zoom or animate beneath it. */

/** After this many frames in which nothing has moved, it only looks now and then. */
const FRAMES_TO_REST = 30;
const RESTING_MS = 250;
const STIRRING = ["pointerdown", "pointermove", "wheel", "keydown", "resize"];

/**
 * @param {() => unknown} place puts it there, and gives where that is
 * @returns {() => void} ends the following
 */
export function follow(place) {
  let [frame, timer, stillFor, last] = [0, 0, 0, ""];
  const look = () => {
    const now = JSON.stringify(place());
    [stillFor, last] = [now === last ? stillFor + 1 : 0, now];
    if (stillFor < FRAMES_TO_REST) frame = requestAnimationFrame(look);
    else timer = setTimeout(look, RESTING_MS);
  };
  const pause = () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
  const stir = () => {
    pause();
    stillFor = 0;
    frame = requestAnimationFrame(look);
  };
  for (const type of STIRRING) addEventListener(type, stir, { passive: true });
  look();
  return () => {
    pause();
    for (const type of STIRRING) removeEventListener(type, stir);
  };
}
