/** Taps on the board, and the marks that show what can be tapped. */

import { operatorOf } from "./camera/crew.js";
import { Choice, has } from "./choosing.js";
import { showFlags } from "./flags.js";
import { animate } from "./motion.js";
import { dropRipple, ringPresses, ripple } from "./ripple.js";
import { askAgain, dropSigns, refuse } from "./signs.js";
import { onPress } from "./taps.js";
import { explain, hush, say, sayWith, words } from "./toast.js";

/** @typedef {import("./choosing.js").Fields} Fields */
/** @typedef {{seat: number, name: string, action: Fields}} Pointer */

const THINGS = "[data-pick], [data-play], [data-explain]";
const NEAR_MISS = 30;
const BOUNCE_MS = 350;
/** In pixels: how far apart the halves of a double tap may land. */
const DOUBLE_TAP = 30;

export const fieldsOf = (element) => JSON.parse(element.dataset.pick ?? element.dataset.play);

const noted = ({ timeStamp: at, clientX: x, clientY: y }) => ({ at, x, y });
const follows = ({ at, x, y }, { timeStamp, clientX, clientY, detail }, pixels) =>
  detail > 0 && timeStamp - at < BOUNCE_MS && Math.hypot(clientX - x, clientY - y) < pixels;

export class Touch {
  #choice = new Choice();
  /** The action that awaits its second tap. @type {Fields | null} */
  #armed = null;
  #lastSent = { at: -Infinity, x: 0, y: 0 };
  /** The last tap on a camera's picture that chose nothing. */
  #lastIdle = { at: -Infinity, x: 0, y: 0 };
  #lettingGo = 0;
  #byKeyboard = false;
  /** @type {Fields | null} */
  hint = null;
  /** @type {Pointer[]} */
  pointers = [];

  /**
   * @param {HTMLElement} board
   * @param {{send(action: Fields): void, whyNot(action: Fields): void, picked(fields: Fields): void}} [player]
   *   Without one, things only explain themselves.
   */
  constructor(board, player) {
    Object.assign(this, { board, player });
    board.addEventListener("click", (event) => this.#click(event));
    if (player) ringPresses(board);
    onPress(board, THINGS, (element, event) => this.#tap(element, event));
    addEventListener("pointerdown", () => (this.#byKeyboard = false));
    addEventListener("keydown", ({ key }) => {
      this.#byKeyboard = true;
      if (key === "Escape") this.letGo();
    });
  }

  /** What is picked stays picked while it still leads somewhere. @param {Fields[]} actions */
  offer(actions) {
    dropRipple();
    this.#choice.actions = actions;
    if (this.#armed && !this.#choice.fitting(this.#armed).length) this.#disarm();
    if (!this.#choice.fitting(this.#choice.fields).length) this.#pick({});
    this.mark();
    if (!document.activeElement.matches("input, button, a, summary, [data-lit], ol")) this.#focus("[data-lit]");
  }

  letGo() {
    this.#disarm();
    this.#pick({});
    this.mark();
  }

  mark() {
    const all = (selector) => [...this.board.querySelectorAll(selector)];
    const choice = this.#choice;
    const flags = [];
    choice.pickable = new Set(all("[data-pick]").flatMap((element) => Object.keys(fieldsOf(element))));
    for (const element of all("[data-pick], [data-play]")) {
      const fields = fieldsOf(element);
      const isPick = "pick" in element.dataset;
      const lit = Boolean(isPick ? choice.fitting(fields).length : choice.completedBy(fields));
      const picked = isPick ? choice.isPicked(fields) : Boolean(this.#armed && has(this.#armed, fields));
      const pointers = this.pointers.filter(({ action }) => has(action, fields));
      element.toggleAttribute("data-lit", lit);
      element.toggleAttribute("data-picked", picked);
      element.toggleAttribute("data-hint", Boolean(this.hint && has(this.hint, fields)));
      element.toggleAttribute("data-pointed", pointers.length > 0);
      element.setAttribute("tabindex", lit || "explain" in element.dataset ? "0" : "-1");
      element.setAttribute("aria-disabled", String(!lit && !("explain" in element.dataset)));
      if (isPick) element.setAttribute("aria-pressed", String(picked));
      if (pointers.length) flags.push({ element, pointers });
    }
    for (const element of all("[data-when]")) {
      const shown = has({ ...choice.fields, ...this.#armed }, JSON.parse(element.dataset.when));
      element.toggleAttribute("data-shown", shown);
    }
    showFlags(this.board, flags);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const hit = event.target.closest(THINGS);
    const mayMiss = !hit?.matches("[data-lit]") && !event.target.closest("[data-asked]") && event.detail && event.target.closest("[data-zoom]");
    const element = (mayMiss && this.#nearestLit(event)) || hit;
    const camera = event.detail && operatorOf(event.target);
    clearTimeout(this.#lettingGo);
    if (camera && this.#isBounce(event)) return;
    if (camera && !element?.matches("[data-lit]") && !event.target.closest("[data-asked]")) {
      const isSecond = follows(this.#lastIdle, event, DOUBLE_TAP);
      this.#lastIdle = isSecond ? { at: -Infinity } : noted(event);
      if (isSecond) return this.#doubleTap(camera, event);
    }
    if (element) this.#tap(element, event);
    else if (!event.target.closest("button, summary, input, [role=button]")) {
      // The first half of a double tap must not drop what is picked.
      if (camera) this.#lettingGo = setTimeout(() => this.letGo(), BOUNCE_MS);
      else this.letGo();
    }
    // These move the picture, and so bring something else under the finger.
    if (event.target.closest(".kt-arrow") || (camera && element?.matches("[data-pick][data-lit]"))) this.#lastSent = noted(event);
  }

  #doubleTap(camera, { clientX: x, clientY: y }) {
    hush();
    if (!this.#armed) dropSigns();
    camera.doubleTap({ x, y });
  }

  #nearestLit({ clientX, clientY }) {
    const away = (element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return Math.hypot(left + width / 2 - clientX, top + height / 2 - clientY);
    };
    const lit = [...this.board.querySelectorAll("[data-zoom] [data-lit]")];
    return lit.filter((element) => away(element) < NEAR_MISS).sort((a, b) => away(a) - away(b))[0];
  }

  #tap(element, event) {
    if (this.#isBounce(event)) return;
    hush();
    const lit = "lit" in element.dataset;
    if ("explain" in element.dataset && !lit) return explain(element);
    if (!this.player || this.board.hasAttribute("data-busy")) return;
    const fields = fieldsOf(element);
    if (!lit) return this.#refuse(element, fields);
    if ("pick" in element.dataset) {
      this.#disarm();
      this.#choice.toggle(fields);
      this.mark();
      this.player.picked(this.#choice.fields);
      if (this.#choice.isPicked(fields)) this.#focus("[data-play][data-lit]");
      return;
    }
    const action = this.#choice.completedBy(fields);
    if ("confirm" in element.dataset && !(this.#armed && has(this.#armed, action))) {
      this.#armed = action;
      this.mark();
      askAgain(element);
      return this.board.querySelector("p[data-when][data-shown]") ? hush() : say(words.tapAgain);
    }
    this.#lastSent = noted(event);
    ripple(element, event);
    this.player.send(action);
    this.letGo();
  }

  /** The second half of a double tap must not land on the next board. */
  #isBounce(event) {
    return follows(this.#lastSent, event, 16);
  }

  #refuse(element, fields) {
    animate(element, { opacity: [1, 0.5, 1] }, 250);
    refuse(element, this.board);
    const nothingPicked = !Object.keys(this.#choice.fields).length;
    if (nothingPicked && this.#choice.fitting(fields).length) sayWith("tap-glow", words.pickFirst);
    else this.player.whyNot(this.#choice.probe(fields));
  }

  #disarm() {
    this.#armed = null;
    dropSigns();
  }

  #pick(fields) {
    if (JSON.stringify(fields) === JSON.stringify(this.#choice.fields)) return;
    this.#choice.fields = fields;
    this.player?.picked(fields);
  }

  #focus(selector) {
    if (!this.#byKeyboard) return;
    // WebKit measures the parts of a hidden SVG group as if they were there.
    const isShown = (element) => element.getClientRects().length && !element.closest("[data-when]:not([data-shown])");
    [...this.board.querySelectorAll(selector)].find(isShown)?.focus();
  }
}
