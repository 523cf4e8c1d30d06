/**
 * Turns each `<g data-scenery="X Y WIDTH HEIGHT">` of a game's art into one picture, which stays sharp.
 * A browser otherwise visits each of its thousands of shapes in every frame in which anything on the board moves.
 */

import { drawn } from "./svg.js";

const REFERENCE = /(?:href="|url\()#([^")]+)/g;

export function flattenScenery() {
  for (const group of document.querySelectorAll(".art [data-scenery]")) {
    const viewBox = /** @type {string} */ (group.getAttribute("data-scenery"));
    const [x, y, width, height] = viewBox.split(" ");
    const picture = drawn("svg", { viewBox, width, height, "font-family": getComputedStyle(group).fontFamily });
    picture.append(drawn("defs", {}, ...copies(usedBy(group))), ...copies(group.children));
    const file = new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
    const image = drawn("image", { x, y, width, height, href: URL.createObjectURL(file) });
    image.addEventListener("load", () => group.replaceChildren(image), { once: true });
    // It loads beside the group, because any change within makes each <use> copy all the shapes again.
    group.after(image);
  }
}

/** @param {Iterable<Element>} elements */
const copies = (elements) => [...elements].map((element) => element.cloneNode(true));

/** All that it refers to outside itself, however indirectly. @param {Element} group */
function usedBy(group) {
  const found = new Set([group]);
  for (const element of found) {
    for (const [, id] of element.outerHTML.matchAll(REFERENCE)) {
      const used = document.getElementById(id);
      if (used && !group.contains(used)) found.add(used);
    }
  }
  found.delete(group);
  return found;
}
