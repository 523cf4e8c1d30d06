/** A tutorial's page: each lesson goes onto the real board, and taps go back to be judged. */

import { remember } from "../memory.js";
import { pause } from "../motion.js";
import { pathTo } from "../routes.js";
import { TableSocket } from "../socket.js";
import { Stage } from "../stage.js";
import { hush, say } from "../toast.js";
import { Touch } from "../touch.js";
import { inSight, keepPointing, nextTaps, withdraw } from "./hand.js";
import { listenToOwnTable } from "./own-table.js";
import { tell } from "./voice.js";

/** @typedef {import("./hand.js").Fields} Fields */
/** @typedef {{events: object[], board: string, legal: Fields[], afresh?: boolean}} Beat */
/**
 * @typedef {object} Lesson
 * @property {number} lesson
 * @property {boolean} isOver
 * @property {Beat[]} beats what happens before its sentence is said
 * @property {string} [text]
 * @property {string} [picture]
 * @property {Fields | null} [move]
 * @property {string} [look]
 * @property {{on: string, way: string}} [drag]
 */

const BETWEEN_MOVES_MS = 700;
/** The second half of a double tap must not skip a lesson. */
const BOUNCE_MS = 350;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const { body } = document;
const [board, goOn, ending, call] = ["board", "go-on", "learnt", "called"].map(byId);
const { tutorial, seat, name, inTheWay = "" } = /** @type {HTMLElement} */ (board.closest("main")).dataset;
/** Each new socket begins at this lesson. The history keeps it through a reload. */
const hello = { tutorial, name, language: document.documentElement.lang, lesson: history.state?.lesson ?? 0 };

/** @type {Lesson} */
let shown = { lesson: 0, isOver: false, beats: [] };
let shownAt = 0;
let showing = Promise.resolve();
let unshown = 0;
/** @type {Fields[]} */
let legal = [];
/** @type {(() => void) | null} */
let endHold = null;

/** @type {any} */
const stage = await Stage.open((input) => socket.sendOrDrop({ type: "steer", input }), hold);
stage.table.seat = Number(seat);
const touch = new Touch(board, {
  send: (action) => ask({ type: "try", action }),
  whyNot: (action) => socket.sendOrDrop({ type: "why_not", action }),
  picked: (fields) => stage.call("picked", fields),
});

/** @type {Record<string, (frame: any) => void>} */
const RECEIVE = {
  page(frame) {
    hello.lesson = frame.lesson;
    history.replaceState({ lesson: frame.lesson }, "");
    unshown++;
    showing = showing.then(() => show(frame)).catch(reportError);
    showing = showing.then(() => setBusy(--unshown > 0));
  },
  answer: ({ text }) => answer(text),
  error: ({ error }) => answer(error.message),
  live: ({ data }) => unshown || stage.call("frame", data),
};

const socket = new TableSocket(pathTo("tutorial_socket", { slug: String(body.dataset.game) }), hello, {
  frame: (frame) => RECEIVE[frame.type]?.(frame),
  connected: (yes) => body.setAttribute("data-connection", yes ? "open" : "lost"),
});
if (call) listenToOwnTable(call);
keepPointing(aim);

goOn.addEventListener("click", next);
board.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("[data-go-on]"))) return;
  letGo();
  if (!goOn.hidden) next();
});
for (const button of document.querySelectorAll("[data-start]")) {
  button.addEventListener("click", () => {
    hello.lesson = Number(button.getAttribute("data-start"));
    setBusy(true);
    socket.reconnect();
  });
}

const isBusy = () => board.hasAttribute("data-busy");
const isCalled = () => Boolean(call && !call.hidden);

/** @param {boolean} yes */
function setBusy(yes) {
  board.toggleAttribute("data-busy", yes);
  withdraw();
}

/** @param {object} frame */
function ask(frame) {
  if (socket.sendOrDrop(frame)) setBusy(true);
}

function next() {
  if (!isBusy() && performance.now() - shownAt > BOUNCE_MS) ask({ type: "go_on" });
}

/** @param {string} text */
function answer(text) {
  setBusy(unshown > 0);
  say(text);
}

/** The lesson's sentence stays, in place of the board's. @returns {Promise<void>} */
function hold() {
  return new Promise((resolve) => {
    endHold = resolve;
  });
}

function letGo() {
  endHold?.();
  endHold = null;
}

/** @param {Lesson} lesson */
async function show(lesson) {
  setBusy(true);
  hush();
  letGo();
  ending.hidden = true;
  touch.hint = null;
  touch.offer([]);
  for (const [index, beat] of lesson.beats.entries()) {
    if (index) await pause(BETWEEN_MOVES_MS);
    await showBeat(beat);
  }
  [shown, shownAt] = [lesson, performance.now()];
  touch.hint = lesson.move ?? null;
  touch.offer(lesson.move ? legal : []);
  body.dataset.lesson = String(lesson.lesson);
  body.toggleAttribute("data-on-turn", Boolean(lesson.move || lesson.drag));
  goOn.hidden = Boolean(lesson.move || lesson.drag || lesson.isOver);
  ending.hidden = !lesson.isOver;
  showProgress(lesson.lesson);
  showSentence(lesson.text ?? String(byId("learnt-title").textContent), lesson.picture ?? "kt-cup");
  if (lesson.isOver) remember(`introduced:${body.dataset.game}`, "true");
  if (!goOn.hidden) goOn.focus({ preventScroll: true });
}

/** @param {Beat} beat */
async function showBeat(beat) {
  await stage.play(beat.events);
  legal = beat.legal;
  stage.table.legal = legal;
  const sliding = beat.afresh ? stage.replace(beat.board) : stage.show(beat.board);
  stage.call("shown");
  touch.mark();
  await sliding;
}

/** @param {string} text @param {string} picture */
function showSentence(text, picture) {
  byId("now").textContent = text;
  byId("say-again").querySelector("use")?.setAttribute("href", `#${picture}`);
  if (!isCalled()) tell(text);
}

/** @param {number} lesson */
function showProgress(lesson) {
  for (const bar of byId("chapters").querySelectorAll("progress")) {
    const chapter = /** @type {HTMLElement} */ (bar.parentElement);
    const done = lesson - Number(chapter.dataset.start);
    bar.value = Math.max(0, done);
    chapter.setAttribute("aria-current", done >= 0 && done < bar.max ? "step" : "false");
  }
}

/** @returns {import("./hand.js").Aim} */
function aim() {
  if (isCalled()) return { things: inSight("#called [data-way-on]") };
  if (isBusy() || body.dataset.connection !== "open") return { things: [] };
  if (shown.isOver) return { things: inSight("#learnt [data-way-on]") };
  const { move, drag, look } = shown;
  if (drag) return { things: inSight(drag.on), way: drag.way };
  const cover = [...inSight(inTheWay), ...(endHold ? inSight("[data-go-on]") : [])];
  if (cover.length) return { things: cover };
  return { things: move ? nextTaps(move) : inSight("#go-on"), look };
}
