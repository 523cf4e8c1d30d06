/** Sound, which phones allow only after the first tap. */

import { recall, remember } from "./memory.js";
import { say, words } from "./toast.js";
import { askForTap, onGesture } from "./wake-sound.js";

/** @typedef {{hz: number, toHz?: number, at?: number, seconds?: number, wave?: OscillatorType, volume?: number}} Note */

const GAP_MS = 400;
const WAKING_MS = 1000;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, Promise<AudioBuffer>>} */
const files = new Map();
let muted = recall("muted") === "true";
/** Sounds that must not be missed, and could not be heard yet. @type {string[]} */
const kept = [];
/** @type {Promise<boolean> | null} */
let catchingUp = null;
/** After a call, iOS may leave a context that never plays again. The next tap makes a new one. */
let isStuck = false;
const warned = new Set();

onGesture(() => {
  if (isStuck) audio.close().catch(() => {});
  if (!audio || isStuck) {
    const fresh = (audio = new AudioContext());
    fresh.addEventListener("statechange", () => {
      if (fresh.state !== "running") return;
      isStuck = false;
      catchUp();
    });
  }
  isStuck = false;
  audio.resume().catch(() => {});
  catchUp();
});
document.addEventListener("visibilitychange", () => document.hidden || catchUp());

export const isMuted = () => muted;

/** @param {boolean} on */
export function mute(on) {
  muted = on;
  remember("muted", on);
  if (on) dropKeptFiles();
}

/** Fetches files ahead, so that playing one later needs no request. @param {string[]} urls */
export function preloadFiles(urls) {
  urls.forEach(bufferOf);
}

/**
 * Also announces the file as a `played` event on the window.
 * @param {string} url
 * @param {{keep?: boolean}} options With `keep`, a sound that cannot be heard now is played as soon as it can be.
 * @returns {Promise<boolean>} whether it was heard, once it has ended
 */
export async function playFile(url, { keep = false } = {}) {
  if (muted) {
    if (keep) warnOnce(words.soundIsOff);
    return false;
  }
  // Otherwise an iPhone's ring switch silences it.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  else if (/iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints) warnOnce(words.silentSwitch);
  if (!keep && kept.at(-1) === url) return catchUp();
  await catchingUp;
  const outcome = keep && kept.length ? "silenced" : await sound(url);
  if (outcome === "silenced" && keep) kept.push(url);
  if (outcome === "silenced") askForTap();
  return outcome === "heard";
}

/** The kept sounds no longer mean anything. */
export function dropKeptFiles() {
  kept.length = 0;
}

function catchUp() {
  if (!kept.length) return catchingUp;
  catchingUp ??= playKept().finally(() => (catchingUp = null));
  return catchingUp;
}

async function playKept() {
  while (kept.length) {
    if ((await sound(kept[0])) === "silenced") {
      askForTap();
      return false;
    }
    kept.shift();
    if (kept.length) await wait(GAP_MS);
  }
  return true;
}

/** @param {string} url @returns {Promise<"heard" | "silenced" | "missing">} */
async function sound(url) {
  const buffer = await bufferOf(url);
  if (!buffer) return "missing";
  if (!(await isRunning())) return "silenced";
  const [context, began] = [audio, audio.currentTime];
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  dispatchEvent(new CustomEvent("played", { detail: url }));
  // `ended` never comes if the phone goes to sleep meanwhile.
  await wait(buffer.duration * 1000);
  const lasted = context.currentTime - began;
  if (context.state === "running" ? lasted > 0 : lasted > buffer.duration * 0.8) return "heard";
  source.disconnect();
  if (context === audio && context.state === "running") isStuck = true;
  return "silenced";
}

/** While iOS holds the sound for a call, `resume` gives no answer at all. */
async function isRunning() {
  const context = audio;
  if (!context || isStuck) return false;
  if (context.state !== "running") await Promise.race([context.resume().catch(() => {}), wait(WAKING_MS)]);
  if (context !== audio) return isRunning();
  isStuck = context.state !== "running";
  return !isStuck;
}

function warnOnce(text) {
  if (!warned.has(text)) say(text);
  warned.add(text);
}

const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {Note[]} notes */
export function playNotes(notes) {
  if (muted || !audio) return;
  if (audio.state !== "running") return void isRunning();
  for (const { hz, toHz = hz, at = 0, seconds = 0.2, wave = "sine", volume = 0.15 } of notes) {
    const start = audio.currentTime + at;
    const tone = new OscillatorNode(audio, { type: wave, frequency: hz });
    tone.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, start + seconds);
    const level = new GainNode(audio, { gain: 0 });
    level.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + Math.min(0.02 + seconds / 20, seconds / 2))
      .exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

/** @param {string} url @returns {Promise<AudioBuffer | undefined>} */
function bufferOf(url) {
  if (!files.has(url)) files.set(url, load(url));
  return files.get(url).catch(() => void files.delete(url));
}

/** An offline context can decode before the first tap. @param {string} url */
async function load(url) {
  return new OfflineAudioContext(1, 1, 44100).decodeAudioData(await (await fetch(url)).arrayBuffer());
}
