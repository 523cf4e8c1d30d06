/** Movement that players can follow, and that gets out of the way when it must. */

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
let hurried = false;
let ending = false;
let stretch = 1;

/** The table's pace: how much longer than usual everything takes. @param {number} factor */
export function setStretch(factor) {
  stretch = factor;
}

/** An ending is never hurried. With reduced motion it stands still for as long. @param {boolean} yes */
export function savour(yes) {
  ending = yes;
}

/** While the page is behind the table, everything happens at once. @param {boolean} behind */
export function hurry(behind) {
  hurried = behind;
}

const isSkipping = () => (hurried && !ending) || document.hidden;
export const isStill = () => reduced.matches || isSkipping();

/**
 * @param {Element | null} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number | KeyframeAnimationOptions} options
 */
export async function animate(element, keyframes, options = {}) {
  const timing = { duration: 400, easing: "ease-in-out" };
  Object.assign(timing, typeof options === "number" ? { duration: options } : options);
  const { duration, delay = 0 } = timing;
  Object.assign(timing, { duration: duration * stretch, delay: delay * stretch });
  if (isStill()) Object.assign(timing, { duration: 0, delay: 0, iterations: 1 });
  await element?.animate(keyframes, timing).finished.catch(() => {});
  if (ending && reduced.matches) await linger(duration + delay);
}

/** @param {number} ms */
export function pause(ms) {
  return reduced.matches && !ending ? Promise.resolve() : linger(ms);
}

/**
 * Leaves time to read something, which reduced motion does not cut short.
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function linger(ms) {
  return new Promise((resolve) => (isSkipping() ? resolve() : setTimeout(resolve, ms * stretch)));
}
