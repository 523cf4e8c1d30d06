/** Works one `<svg data-camera>`: goes to what is asked and to what happens, and gives way to the player. */

import { askedIn, FIRST, isDrawn, namesOf, picksOn } from "./asked.js";
import { distance, middleOf } from "./boxes.js";
import { Controls } from "./controls.js";
import { Framing, TARGET } from "./framing.js";
import { viewOf } from "./view.js";

/** @typedef {import("./boxes.js").Box} Box */

/** How long it stays with what has happened, when nothing is asked. */
const DWELL_MS = 1500;
/** A tap's click comes after the finger has lifted, and must find the picture where it was. */
const CLICK_MS = 150;
const BUTTON_STEP = 1.6;
const DOUBLE_TAP_STEP = 2.5;

export class Operator {
  /** @type {import("./asked.js").Asked[]} */
  #asked = [];
  #picks = "";
  /** @type {string[]} */
  #names = [];
  /** Whether it has yet to go to what is asked now. */
  #isDue = true;
  #isWaiting = false;
  #wasHeld = false;
  #hasWatched = false;
  #dwelling = 0;
  /** What was tapped last, which stays in sight when that opens a sheet. @type {Element | null} */
  #touched = null;
  /** When each thing was last in sight, since it was asked for. @type {Map<Element, number>} */
  #seenAt = new Map();
  #looks = 0;

  /** @param {Element} svg @param {HTMLElement} board */
  constructor(svg, board) {
    this.board = board;
    this.view = viewOf(svg);
    this.view.changed = () => this.#moved();
    this.controls = new Controls(
      (wish) => this.#press(wish),
      (things) => this.#followArrow(things),
    );
    svg.addEventListener("pointerdown", ({ target }) => {
      this.#touched = /** @type {Element} */ (target);
    });
  }

  get #framing() {
    return new Framing(this.view, this.controls.corner);
  }

  /** Puts the controls over the picture, where morphing has left none. */
  mount() {
    const { layer } = this.controls;
    if (layer.parentElement !== this.view.svg.parentElement) this.view.svg.parentElement?.append(layer);
    this.view.slack = this.controls.corner.width;
  }

  /** Reads the board's marks again, and follows them if they are new. */
  review() {
    this.#asked = askedIn(this.view.svg, this.board);
    const [names, picks] = [namesOf(this.#asked), picksOn(this.board)];
    const isNews = picks !== this.#picks || names.some((name) => !this.#names.includes(name));
    if (isNews) {
      this.view.isByHand = false;
      this.#seenAt.clear();
    }
    this.#isDue ||= isNews || names.length !== this.#names.length;
    [this.#names, this.#picks] = [names, picks];
    this.#follow();
  }

  /** What is asked may be the same, and yet stand elsewhere. */
  noteNewBoard() {
    this.#isDue = true;
    this.#touched = null;
  }

  /** @param {boolean} isTurned whether the screen has changed its shape, and not only the picture */
  noteNewSize(isTurned) {
    this.#isDue = true;
    if (!isTurned && this.#asked.length) this.view.isByHand = false;
  }

  /** @param {Element[]} elements */
  async watch(elements) {
    clearTimeout(this.#dwelling);
    this.#hasWatched = this.#isDue = true;
    const boxes = elements.filter(isDrawn).map((element) => this.view.boxOf(element));
    if (boxes.length && !this.view.isByHand) await this.view.glide(this.#framing.forWatching(boxes));
  }

  /** @param {import("./boxes.js").Point} onScreen */
  doubleTap(onScreen) {
    const { view } = this;
    const isClose = view.box.width < view.fitted(view.whole).width / 1.5;
    this.#byHand(isClose ? view.whole : view.closer(DOUBLE_TAP_STEP, onScreen));
  }

  /** @param {string} wish */
  #press(wish) {
    const { view } = this;
    const asked = wish === "closer" && !view.isZoomed && this.#asked.length ? this.#framed([]) : view.box;
    const middle = middleOf(view.svg.getBoundingClientRect());
    if (wish === "whole") this.#byHand(view.whole);
    else if (asked.width < view.box.width / 1.2) this.#byHand(asked);
    else this.#byHand(view.closer(wish === "closer" ? BUTTON_STEP : 1 / BUTTON_STEP, middle));
  }

  /** @param {Element[]} things */
  #followArrow(things) {
    // One that can never be shown whole must not keep the arrow from the others.
    this.#noteSeen(things.slice(0, 1));
    this.#byHand(this.#framed(things));
  }

  /** @param {Element[]} things */
  #noteSeen(things) {
    this.#looks++;
    for (const thing of things) this.#seenAt.set(thing, this.#looks);
  }

  /**
   * A hinted one, then the longest out of sight, then the nearest.
   * By nearness alone, arrows could lead back and forth between two things, and never to a third.
   * @param {Element[]} things
   */
  #inTurn(things) {
    const here = middleOf(this.view.box);
    const turnOf = (/** @type {Element} */ thing) => ({
      thing,
      seen: thing.matches("[data-hint]") ? -1 : (this.#seenAt.get(thing) ?? 0),
      away: distance(middleOf(this.view.boxOf(thing)), here),
    });
    return things
      .map(turnOf)
      .sort((one, other) => one.seen - other.seen || one.away - other.away)
      .map(({ thing }) => thing);
  }

  /** @param {Box} box */
  #byHand(box) {
    this.view.isByHand = true;
    this.view.glide(box);
  }

  /** Shows what is asked, above all the first of these, and then the rest of them. @param {Element[]} first */
  #framed(first) {
    // What a teammate points at counts for more, but is no reason to move under the player's finger.
    const raised = (/** @type {Element} */ thing) => Number(thing.matches("[data-pointed]"));
    const subjects = this.#asked.map(({ element, rank }) => ({
      box: this.view.boxOf(element),
      rank: first.includes(element) ? FIRST + Number(element === first[0]) : Math.max(rank, raised(element)),
    }));
    return subjects.length ? this.#framing.forTapping(subjects) : this.view.box;
  }

  #follow() {
    const { view } = this;
    const isBusy = this.board.hasAttribute("data-busy");
    if (isBusy || this.#asked.length) clearTimeout(this.#dwelling);
    if (this.#isDue && !isBusy && !view.isHeld && !view.isByHand && !this.#isWaiting && view.size.width) {
      const slides = view.svg.getAnimations({ subtree: true }).filter(isSlide);
      if (slides.length && this.#asked.length)
        return this.#waitFor(Promise.allSettled(slides.map((it) => it.finished)));
      this.#isDue = false;
      if (this.#asked.length) this.#goToAsked();
      else this.#drawBack();
    }
    this.#showControls();
  }

  #goToAsked() {
    const things = this.#asked.map(({ element }) => element);
    const armed = things.find((thing) => thing.matches("[data-confirm][data-picked]"));
    const isLarge = (/** @type {DOMRect} */ { width, height }) => Math.min(width, height) >= TARGET;
    // What awaits its second tap stays under the finger.
    if (
      armed &&
      isLarge(armed.getBoundingClientRect()) &&
      this.#framing.shows(this.view.boxOf(armed), this.view.box, 0)
    )
      return;
    const isHinted = things.some((thing) => thing.matches("[data-hint]"));
    const isAtHand = (/** @type {Element} */ thing) => thing.matches(":focus-visible") || thing.contains(this.#touched);
    this.#hasWatched = false;
    this.view.glide(this.#framed(isHinted ? [] : things.filter(isAtHand)));
  }

  #drawBack() {
    const go = () => {
      this.#hasWatched = false;
      if (!this.view.isByHand) this.view.glide(this.view.whole);
    };
    clearTimeout(this.#dwelling);
    if (this.#hasWatched) this.#dwelling = setTimeout(go, DWELL_MS);
    else go();
  }

  /** @param {Promise<unknown>} over */
  #waitFor(over) {
    this.#isWaiting = true;
    this.#showControls();
    over.then(() => {
      this.#isWaiting = false;
      this.#follow();
    });
  }

  #moved() {
    const isLetGo = this.#wasHeld && !this.view.isHeld;
    this.#wasHeld = this.view.isHeld;
    if (!isLetGo || this.view.isByHand) return this.#showControls();
    // The finger may have stopped it on its way.
    this.#isDue = true;
    this.#waitFor(new Promise((resolve) => setTimeout(resolve, CLICK_MS)));
  }

  #showControls() {
    const { view, controls } = this;
    const isMoving = view.isGliding || this.#isWaiting;
    controls.show(view, isMoving);
    if (isMoving) return;
    const framing = this.#framing;
    const things = view.isZoomed && !this.board.hasAttribute("data-busy") ? this.#asked.map((it) => it.element) : [];
    const seen = things.filter((thing) => framing.shows(view.boxOf(thing), view.box, 0));
    const isWanted = (/** @type {Element} */ thing) => !thing.matches("[data-picked]:not([data-confirm])");
    this.#noteSeen(seen);
    controls.point(this.#inTurn(things.filter((thing) => !seen.includes(thing) && isWanted(thing))), seen);
  }
}

/** A thing that is on its way cannot be measured yet. @param {Animation} animation */
function isSlide(animation) {
  const isByScript = !(animation instanceof CSSAnimation || animation instanceof CSSTransition);
  return isByScript && animation.playState === "running" && animation.effect?.getTiming().iterations !== Infinity;
}
