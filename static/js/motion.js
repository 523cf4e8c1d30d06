/** Movement that players can follow, and that gets out of the way when it must. */

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
let hurried = false;

/** While the page is behind the table, everything happens at once. @param {boolean} behind */
export function hurry(behind) {
  hurried = behind;
}

export const isStill = () => reduced.matches || hurried || document.hidden;

/**
 * @param {Element | null} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number | KeyframeAnimationOptions} options
 */
export async function animate(element, keyframes, options = {}) {
  const timing = { duration: 400, easing: "ease-in-out" };
  Object.assign(timing, typeof options === "number" ? { duration: options } : options);
  if (isStill()) Object.assign(timing, { duration: 0, delay: 0, iterations: 1 });
  await element?.animate(keyframes, timing).finished.catch(() => {});
}

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => (isStill() ? resolve() : setTimeout(resolve, ms)));
}

/**
 * Leaves time to read something, which reduced motion does not cut short.
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function linger(ms) {
  return new Promise((resolve) => (hurried || document.hidden ? resolve() : setTimeout(resolve, ms)));
}
