/** A game's board in the page: its events played in order, then its new picture morphed in. */

import { aroundMorph } from "./camera/crew.js";
import { animate, isStill, savour } from "./motion.js";
import { flattenScenery } from "./scenery.js";
import { say } from "./toast.js";
import { enableZoom } from "./zoom.js";

const LONGEST_EVENT_MS = 20_000;

/**
 * Keeps focus, typed text and the nodes that have not changed. It is done when this returns.
 * @param {Element} target
 * @param {string} html
 */
export function morph(target, html) {
  if (html) htmx.swap({ text: html, target, sourceElement: target, swap: "innerMorph" });
  else target.replaceChildren();
}

export class Stage {
  /**
   * @param {(input: unknown) => void} steer
   * @param {(text: string, picture: string) => Promise<void>} hold
   */
  static async open(steer = () => {}, hold = async () => {}) {
    const { game, code, surface } = document.body.dataset;
    const board = document.getElementById("board");
    enableZoom(board);
    const table = { board, code, surface, seat: null, legal: [], speaker: true, shared: false, steer, say, hold, introducing: () => {} };
    const hooks = await import(`../${game}/board.js`);
    // The shapes are on the screen already, so the first lit things need not wait for the picture.
    requestAnimationFrame(() => setTimeout(flattenScenery));
    return Object.assign(new Stage(), { board, table, hooks });
  }

  /** A mistake in a game's script must never keep the next board from showing. */
  async call(hook, ...given) {
    try {
      await this.hooks[hook]?.(...given, this.table);
    } catch (error) {
      reportError(error);
    }
  }

  /** @param {object[]} events @param {boolean} [areLast] whether the game ends with them */
  async play(events, areLast = false) {
    for (const event of events) {
      const tooLong = new Promise((resolve) => setTimeout(resolve, LONGEST_EVENT_MS));
      savour(areLast || Boolean(this.hooks.endings?.includes(event.type)));
      await Promise.race([this.call("play", event), tooLong]);
    }
    savour(false);
  }

  /** @param {string} html @returns {Promise<unknown>} once everything has slid into place */
  show(html) {
    const before = isStill() ? new Map() : this.#places();
    aroundMorph(() => morph(this.board, html));
    if (!before.size) return Promise.resolve();
    const moved = [...this.#places()].filter(([key]) => before.has(key));
    return Promise.all(moved.map(([key, now]) => slide(now.element, before.get(key), now)));
  }

  /** Keeps nothing of the old board: not its zoom, nor what its script drew. @param {string} html */
  replace(html) {
    this.board.replaceChildren();
    aroundMorph(() => morph(this.board, html));
  }

  #places() {
    const places = new Map();
    for (const element of this.board.querySelectorAll("[data-slide]")) {
      const { left, top, width, height } = element.getBoundingClientRect();
      if (width) places.set(element.dataset.slide, { element, x: left + width / 2, y: top + height / 2 });
    }
    return places;
  }
}

function slide(element, from, to) {
  let [x, y] = [from.x - to.x, from.y - to.y];
  if (Math.hypot(x, y) < 2) return;
  const toScreen = element.parentElement.getScreenCTM?.();
  if (toScreen) {
    const { a, b, c, d } = toScreen.inverse();
    [x, y] = [a * x + c * y, b * x + d * y];
  }
  return animate(element, { translate: [`${x}px ${y}px`, "0 0"] }, 450);
}
