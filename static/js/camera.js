/** What a board's script may ask of the camera of an `<svg data-zoom data-camera>`. */

import { operatorOf } from "./camera/crew.js";

/**
 * Goes to what is happening, unless that is in sight and large enough to follow, or the player has the camera.
 * @param {Element} svg
 * @param {Iterable<Element | null | undefined>} elements
 * @returns {Promise<void>} on arrival
 */
export async function lookAt(svg, elements) {
  await operatorOf(svg)?.watch([...elements].flatMap((element) => element ?? []));
}
