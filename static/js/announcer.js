/** Getting a player's attention: the tab's title, a chime, the voice, and new chat. */

import { showUnread } from "./chat.js";
import { playNotes } from "./sound.js";
import { speak } from "./speech.js";
import { say } from "./toast.js";

const title = document.title;
const onTurnTitle = `${document.querySelector("main").dataset.onTurnTitle} · ${title}`;
const CHIME = [{ hz: 660, volume: 0.08 }, { hz: 880, at: 0.12, seconds: 0.35, volume: 0.08 }];
const FANFARE = [523, 659, 784, 1047].map((hz, step) => ({ hz, at: step * 0.13, seconds: 0.5, wave: "triangle" }));

let last = { prompt: "", onTurn: true, status: "", chatLine: Infinity };

export const promptText = () => document.getElementById("now")?.textContent.trim() ?? "";

/**
 * @param {{onTurn: boolean, status: string}} frame
 * @param {import("./log.js").Line[]} lines
 */
export function announce({ onTurn, status }, lines) {
  const prompt = promptText();
  const news = (told) => [...told.map((line) => line.text), ...(prompt === last.prompt ? [] : [prompt])];
  document.title = onTurn ? onTurnTitle : title;
  if (onTurn && !last.onTurn) playNotes(CHIME);
  if (status === "finished" && last.status === "playing" && document.querySelector("#verdict [data-won]")) playNotes(FANFARE);
  if (news(lines).length) document.getElementById("spoken").textContent = news(lines).join(" ");
  speak(news(lines.filter((line) => !line.secret)));
  last = { ...last, prompt, onTurn, status };
}

export function noticeChat() {
  const lines = document.getElementById("chat-lines");
  const newest = lines.lastElementChild;
  const number = Number(newest?.dataset.line ?? 0);
  if (number > last.chatLine && !("mine" in newest.dataset)) say(...newest.cloneNode(true).childNodes);
  showUnread();
  if (number !== last.chatLine) lines.scrollTop = lines.scrollHeight;
  last.chatLine = number;
}
