/** The frame's buttons, forms and dialogs. `data-command` goes to the server, `data-local` stays here. */

import { promptText } from "./announcer.js";
import { showUnread, takeLine } from "./chat.js";
import { dismissSummary } from "./log.js";
import { recall, remember } from "./memory.js";
import { dismissNotice } from "./notice.js";
import { isMuted, mute } from "./sound.js";
import { isReadingAloud, readAloud, speak } from "./speech.js";
import { say, words } from "./toast.js";
import { dismissUndelivered } from "./waiting.js";

const BOUNCE_MS = 350;

const body = document.body;
const dialog = (name) => document.getElementById(`${name}-dialog`);
/** The last tap that gave a command. */
let lastTap = { at: -Infinity, x: 0, y: 0 };
let byFinger = false;
/** @type {HTMLFormElement | null} */
let sentForm = null;

/** @type {Record<string, (button: HTMLElement) => void>} */
const LOCAL = {
  close: (button) => button.closest("dialog").close(),
  menu: () => {
    showSwitches();
    dialog("menu").showModal();
  },
  talk: () => {
    const open = body.toggleAttribute("data-talk");
    const button = document.getElementById("talk-button");
    button.setAttribute("aria-expanded", String(open));
    showUnread();
    for (const list of document.querySelectorAll("#talk ol")) list.scrollTop = list.scrollHeight;
    (open ? document.querySelector("#talk .close") : button).focus();
  },
  sound: () => {
    mute(!isMuted());
    showSwitches();
  },
  "read-aloud": () => {
    readAloud(!isReadingAloud());
    showSwitches();
    speak([promptText()]);
  },
  "say-it": () => {
    // A tap while it speaks is meant to stop it.
    readAloud(!(isReadingAloud() && window.speechSynthesis?.speaking));
    speak([promptText()]);
  },
  whisper: (button) => speak([button.dataset.secret]),
  ending: () => (body.dataset.ending = body.dataset.ending === "hidden" ? "" : "hidden"),
  "caught-up": dismissSummary,
  "notice-read": dismissNotice,
  "undelivered-read": dismissUndelivered,
  intro: () => {
    dialog("menu").close();
    dialog("intro").showModal();
    showLesson(0);
  },
  "next-lesson": () => showLesson(lessons().findIndex((figure) => "current" in figure.dataset) + 1),
  copy: (button) => {
    const field = button.previousElementSibling;
    if ("share" in button.dataset && navigator.share) return navigator.share({ url: field.value }).catch(() => {});
    // The clipboard API is missing on plain http.
    field.select();
    if (document.execCommand("copy")) say(words.copied);
  },
};

/** @param {(command: object) => void} send */
export function enableControls(send) {
  addEventListener("pointerdown", ({ pointerType }) => (byFinger = pointerType !== "mouse"), true);
  addEventListener("click", swallowBounce, true);
  addEventListener("click", async ({ target }) => {
    const button = target.closest("button[data-command], button[data-local]");
    if (!button) return;
    const { local, command, sure } = button.dataset;
    if (local) return LOCAL[local](button);
    if ("closes" in button.dataset) dialog("menu").close();
    if (button.matches("[aria-busy=true]")) return;
    if (!sure || (await isSure(sure))) send(JSON.parse(command));
  });
  addEventListener("submit", (event) => {
    if (!event.target.dataset.command) return;
    event.preventDefault();
    const form = (sentForm = event.target);
    const command = { ...JSON.parse(form.dataset.command), ...Object.fromEntries(new FormData(form)) };
    if (event.submitter?.name) command[event.submitter.name] = event.submitter.value;
    if (command.type === "say" ? takeLine().trim() : !form.querySelector("[aria-busy=true]")) send(command);
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && "talk" in body.dataset && LOCAL.talk());
  for (const each of document.querySelectorAll("dialog")) {
    each.addEventListener("click", (event) => event.target === each && isBeside(each, event) && each.close());
  }
  if (recall("led-back") === body.dataset.code && dialog("led-back")) {
    remember("led-back", "");
    dialog("led-back").showModal();
  }
  dispatchEvent(new Event("controls-ready"));
}

/** For a caller whose `send` does not use the outbox, which clears a form by itself. @param {boolean} accepted */
export function answered(accepted) {
  if (accepted) sentForm?.reset();
  sentForm = null;
}

/** The second half of a double tap must not give the command again, nor land on whatever is there by then. */
function swallowBounce(event) {
  const { timeStamp: at, clientX: x, clientY: y, detail, target } = event;
  if (!detail) return;
  // A mouse counts its own double clicks. Not every browser counts a finger's.
  if ((byFinger || detail > 1) && at - lastTap.at < BOUNCE_MS && Math.hypot(x - lastTap.x, y - lastTap.y) < 16) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (target.closest("button[data-command], [data-command] button")) lastTap = { at, x, y };
}

export function introduceOnce() {
  const key = `introduced:${body.dataset.game}`;
  if (!recall(key)) LOCAL.intro();
  remember(key, "true");
}

/** @param {{name: string, url: string, qr: string}} link */
export function showLink({ name, url, qr }) {
  const shown = dialog("link");
  shown.querySelector("bdi").textContent = name;
  shown.querySelector("input").value = url;
  shown.querySelector(".qr").innerHTML = qr;
  shown.showModal();
}

const lessons = () => [...dialog("intro").querySelectorAll(".lessons > figure")];

function showLesson(number) {
  const figures = lessons();
  if (number >= figures.length) return dialog("intro").close();
  figures.forEach((figure, place) => figure.toggleAttribute("data-current", place === number));
  const next = dialog("intro").querySelector("[data-last]");
  next.textContent = number === figures.length - 1 ? next.dataset.last : next.dataset.more;
  speak([figures[number].querySelector("figcaption").textContent]);
}

function showSwitches() {
  document.querySelector("[data-local=sound]").setAttribute("aria-checked", String(!isMuted()));
  document.querySelector("[data-local=read-aloud]").setAttribute("aria-checked", String(isReadingAloud()));
}

function isSure(question) {
  const asking = dialog("sure");
  asking.querySelector("p").textContent = question;
  asking.returnValue = "";
  asking.showModal();
  return new Promise((resolve) => (asking.onclose = () => resolve(asking.returnValue === "yes")));
}

function isBeside(element, { clientX, clientY }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}
