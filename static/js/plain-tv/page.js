/** The TV's page for browsers back to Chromium 79: each position as the server draws it, with no game's script. */

import { windClocks } from "../clocks.js";
import { pathTo } from "../routes.js";
import { loadStyles, restyle } from "./styling.js";

const PING_EVERY_MS = 2500;
const SILENCE_MS = 12000;
const GONE_FOR_GOOD = 4404;
const LINES_KEPT = 50;

const { dataset } = document.body;
const log = /** @type {HTMLElement} */ (document.getElementById("log"));
/** @type {WebSocket} */
let socket;
let heardAt = 0;

/**
 * @param {{regions: Record<string, string>, lines: {text: string, seat?: number}[], wholeLog: boolean,
 *   status: string, version: number, next: string | null}} frame
 */
function show({ regions, lines, wholeLog, status, version, next }) {
  if (next) return location.assign(`${location.pathname.replace(/[^/]+(?=\/\w+$)/, next)}?plain`);
  for (const [id, html] of Object.entries(regions)) {
    const region = document.getElementById(id);
    if (region) region.innerHTML = html;
  }
  if (wholeLog) log.textContent = "";
  for (const { text, seat } of lines) {
    log.append(Object.assign(document.createElement("li"), { textContent: text, className: `seat-${seat}` }));
  }
  while (log.children.length > LINES_KEPT) log.children[0].remove();
  if ("seats" in regions) windClocks();
  Object.assign(dataset, { status, version, connection: "open" });
  restyle();
  for (const list of document.querySelectorAll("#talk ol")) list.scrollTop = list.scrollHeight;
}

function connect() {
  const address = location.origin.replace("http", "ws") + pathTo("page_socket", { code: String(dataset.code) });
  // As an onlooker, so that the players' own devices go on playing the game's sounds.
  const hello = { type: "hello", surface: "tv", onlooker: true, language: document.documentElement.lang };
  socket = new WebSocket(address);
  heardAt = Date.now();
  socket.onopen = () => socket.send(JSON.stringify(hello));
  socket.onclose = ({ code }) => code === GONE_FOR_GOOD && location.reload();
  socket.onmessage = ({ data }) => {
    const frame = JSON.parse(data);
    heardAt = Date.now();
    if (frame.type === "page") show(frame);
    if (frame.type === "pong" && frame.version > Number(dataset.version)) socket.close();
  };
}

function check() {
  if (socket.readyState === WebSocket.CLOSED || Date.now() - heardAt > SILENCE_MS) {
    dataset.connection = "lost";
    socket.onopen = socket.onmessage = null;
    socket.close();
    connect();
  } else if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type: "ping" }));
}

loadStyles().then(
  () => {
    connect();
    setInterval(check, PING_EVERY_MS);
    addEventListener("resize", restyle);
  },
  () => setTimeout(() => location.reload(), SILENCE_MS),
);
