/** A table's page: frames from the socket go onto the screen, and taps go back. */

import { announce, noticeChat } from "./announcer.js";
import { inFull } from "./choosing.js";
import { showClocks, windClocks } from "./clocks.js";
import { enableControls, introduceOnce, showLink } from "./controls.js";
import { enableCurtain, isDown, isLifted, lowerCurtain } from "./curtain.js";
import { goOn, hold, isHeld, outwait } from "./holding.js";
import { introducing, watchIntroductions } from "./introductions.js";
import { dismissSummary, writeLog } from "./log.js";
import { hurry, setStretch } from "./motion.js";
import { showNotice } from "./notice.js";
import { openingOffer } from "./opening.js";
import { isMoving } from "./outbox.js";
import { makeWhole } from "./patches.js";
import { dropReason, giveReason } from "./reason.js";
import { framesOf, isSkipped, noteShown } from "./recap.js";
import { pathTo } from "./routes.js";
import { openSeatLink } from "./seat-link.js";
import { pointOut } from "./signs.js";
import { TableSocket } from "./socket.js";
import { Stage, morph } from "./stage.js";
import { hush, say, sayWith, words } from "./toast.js";
import { Touch } from "./touch.js";
import { post, showWaiting } from "./waiting.js";

const LONGEST_QUEUE = 3;
/** What comes while the board is held is no backlog, up to this many frames. */
const LONGEST_WAIT = 16;

const body = document.body;
const { code, surface } = body.dataset;
/** Somebody only looks in on the shared screen's picture: the table does not count on it as its TV. */
const onlooker = "onlooker" in body.dataset;
/** Frames that wait for the animations before them. */
const queue = [];
/** The frame that is on the screen. */
let shown = { version: 0, held: [], legal: [], suggestions: [] };
let newestVersion = 0;
let moving = false;

const isAnotherSeat = await openSeatLink();
const stage = await Stage.open((input) => socket.sendOrDrop({ type: "steer", input }), holdBoard);
const player = {
  send(action) {
    dismissSummary();
    if (!shown.legal.length) return post({ type: "point", action });
    setMoving(true);
    post({ type: "move", seat: shown.seat, version: shown.version, action });
  },
  whyNot: (action) => socket.sendOrDrop({ type: "why_not", id: "why", action }),
  picked: (fields) => stage.call("picked", fields),
};
const touch = new Touch(stage.board, surface === "page" ? player : undefined);

const RECEIVE = {
  page(frame) {
    makeWhole(frame);
    if (frame.version < newestVersion && !frame.afresh) return;
    newestVersion = frame.version;
    if ("seats" in frame.regions) windClocks(frame.regions.seats);
    Object.assign(frame, { legal: inFull(frame.legal), suggestions: inFull(frame.suggestions) });
    frame.wasHeldUp = isHeld();
    if (queue.push(frame) === 1) showQueue();
    hurry(isBehind());
  },
  recap(recap) {
    const frames = queue.at(-1)?.isRecap ? [] : framesOf(recap, queue.at(-1) ?? shown);
    if (!frames.length) return;
    dismissSummary();
    if (queue.push(...frames) === frames.length) showQueue();
  },
  ack: () => setMoving(false),
  error({ id, error }) {
    setMoving(isMoving());
    if (id !== "why") say(error.message);
    else sayWith("not-that", error.code === "malformed" ? words.notNow : error.message);
  },
  done({ go_to }) {
    if (go_to) location.assign(go_to);
  },
  hint({ position, action, why, aloud }) {
    if (position !== shown.position || shown.seat === null) return;
    touch.hint = action;
    touch.mark();
    giveReason(why ?? words.followHint, aloud);
  },
  pong: ({ version }) => version > newestVersion && socket.reconnect(),
  live: ({ data }) => queue.length || stage.call("frame", data),
  link: showLink,
};

const socket = new TableSocket(
  pathTo("page_socket", { code }),
  { surface, onlooker, patches: true, language: document.documentElement.lang },
  {
    frame: (frame) => RECEIVE[frame.type]?.(frame),
    connected: (yes) => (body.dataset.connection = yes ? "open" : "lost"),
  },
);
const tellReading = watchIntroductions((reading) => socket.sendOrDrop({ type: "set_reading", reading }));
stage.table.introducing = (isOpen) => introducing("board", isOpen);
enableControls(post);
enableCurtain((frame) => socket.sendOrDrop(frame), putSecretsAway);
stage.board.addEventListener("click", ({ target }) => target.closest("[data-go-on]") && goOn());
document.getElementById("prompt").addEventListener("click", ({ target }) => target.closest(".picture, .say-it") && pointOut(stage.board));
addEventListener("hashchange", async () => (await openSeatLink()) && socket.reconnect());
offerAtOnce(isAnotherSeat ? null : openingOffer());

/** A move that is made before the socket is open waits in the outbox. */
function offerAtOnce(offer) {
  delete stage.board.dataset.opening;
  if (!offer) return;
  Object.assign(shown, offer);
  Object.assign(stage.table, { seat: offer.seat, legal: offer.legal });
  touch.offer(offer.legal);
  stage.call("shown");
  touch.mark();
}

/** @param {boolean} yes */
function setMoving(yes) {
  moving = yes;
  stage.board.toggleAttribute("data-busy", moving || queue.some((frame) => frame.isRecap || frame.position !== shown.position));
}

function isBehind() {
  return queue.length > LONGEST_WAIT || queue.filter((frame) => !frame.wasHeldUp).length > LONGEST_QUEUE;
}

/** Somebody else has tapped on, or nobody here could. Bots do not count. */
function isOvertaken() {
  return !shown.held.length || queue.length > LONGEST_WAIT || queue.some((frame) => !frame.byBots);
}

/** @param {string} text @param {string} picture */
async function holdBoard(text, picture) {
  const ended = hold(text, picture);
  if (shown.status === "finished" && !shown.held.length) outwait(isOvertaken);
  await ended;
  stage.board.inert = isDown();
  lowerCurtain();
}

/** A frame from behind a lifted curtain, as the device's other players may see it. */
function covered(frame) {
  const regions = { ...frame.regions, ...frame.cover };
  const lines = frame.lines.filter((line) => !line.secret);
  return { ...frame, regions, lines, cover: null, seat: null, legal: [], suggestions: [], events: [] };
}

function putSecretsAway() {
  if (!shown.cover) return false;
  shown = covered(shown);
  Object.assign(stage.table, { seat: null, legal: [] });
  touch.hint = null;
  touch.offer([]);
  stage.replace(shown.regions.board);
  morph(document.getElementById("prompt"), shown.regions.prompt);
  for (const line of document.querySelectorAll("#log .secret, #meanwhile .secret")) line.remove();
  document.getElementById("spoken").replaceChildren();
  window.speechSynthesis?.cancel();
  hush();
  stage.call("shown");
  touch.mark();
  return true;
}

async function showQueue() {
  while (queue.length) {
    setMoving(moving);
    hurry(isBehind());
    if (!isSkipped(queue[0])) await show(queue[0]).catch(reportError);
    queue.shift();
  }
  hurry(false);
  setMoving(moving);
}

async function show(frame) {
  const moved = frame.position !== shown.position || frame.seat !== shown.seat;
  if (isHeld() && (moved || frame.status !== shown.status)) await outwait(isOvertaken);
  // What happens next calls everybody to look.
  if (!frame.cover) putSecretsAway();
  if (moved) dropReason();
  const mayShow = () => !frame.cover || isLifted();
  stage.table.speaker = frame.speaker && !onlooker;
  setStretch(frame.stretch);
  stage.table.shared = frame.held.length > 1;
  if (shown.status && shown.status !== "lobby" && mayShow()) await stage.play(frame.events, frame.status === "finished");
  if (!mayShow()) frame = covered(frame);
  if (frame.held.length < shown.held.length) document.getElementById("link-dialog").close();
  const { regions, status, seat } = frame;
  if (status === "finished" && shown.status === "playing") document.getElementById("intro-dialog")?.close();
  shown = frame;

  Object.assign(body.dataset, { status, version: frame.version, seat: seat ?? "" });
  body.toggleAttribute("data-on-turn", frame.onTurn);
  Object.assign(stage.table, { seat, legal: frame.legal });
  const { board, ...around } = regions;
  for (const [id, html] of Object.entries(around)) {
    const region = document.getElementById(id);
    if (region) morph(region, html);
  }
  const sliding = board === undefined ? null : stage.show(board);
  stage.board.inert = false;
  if (moved) touch.hint = null;
  touch.pointers = frame.pointers;
  touch.offer(frame.legal.length ? frame.legal : frame.suggestions);
  if (board !== undefined && stage.board.querySelector(":scope > :not(.lobby)")) {
    stage.call("shown");
    touch.mark();
  }
  stage.board.inert = isDown() && !isHeld();
  if ("curtain" in regions && !isHeld()) lowerCurtain();

  document.querySelectorAll("#seats li").forEach((item, place) => item.toggleAttribute("data-mine", place === seat));
  showClocks();
  showWaiting();
  if ("chat" in regions) noticeChat();
  if ("notice" in regions) showNotice();
  announce(frame, writeLog(frame));
  if (status === "playing" && frame.held.length) introduceOnce();
  if (queue.length === 1) tellReading(frame.reading);
  if (frame.next && surface === "tv") location.assign(pathTo(onlooker ? "watch" : "tv", { code: frame.next }));
  await noteShown(frame, (request) => socket.sendOrDrop(request));
  // A bot's next move waits for this one to be seen; the player's own tap need not.
  if (queue.length > 1) await sliding;
}
