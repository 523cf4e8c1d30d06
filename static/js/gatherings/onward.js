/** At a tournament's table: goes on to the next one when it is dealt, and to the podium at the end. */
import { poll } from "./polling.js";

/** An ending is on the screen for at least this long. */
const ENDING_MS = 4000;

const { dataset } = document.body;
const address = document.querySelector("meta[name=onward]")?.getAttribute("content");
/** This page was open during its table's round. One that is opened later, from the album, stays. */
let isFollowed = false;
let playedAt = Number.NEGATIVE_INFINITY;

const isPlaying = () => dataset.seat !== "" && ["playing", "paused"].includes(String(dataset.status));

poll(
  () => {
    if (!isPlaying()) return `${address}?at=${dataset.code}${isFollowed ? "&followed" : ""}`;
    playedAt = performance.now();
    isFollowed = true;
    return null;
  },
  (text) => {
    const answer = JSON.parse(text);
    isFollowed ||= answer.is_current;
    document.body.toggleAttribute("data-plays-on", answer.plays_on);
    const hasSeenEnding = dataset.status === "closed" || performance.now() - playedAt > ENDING_MS;
    if (answer.go_to && hasSeenEnding) location.assign(answer.go_to);
  },
)();
