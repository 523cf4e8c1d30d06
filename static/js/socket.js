/** The table's socket. It notices silence, reconnects, and carries what waits in the outbox. */

import * as outbox from "./outbox.js";

const PING_EVERY = 2500;
const PONG_PATIENCE = 4500;
const HELLO_PATIENCE = 12000;
const GONE_FOR_GOOD = 4404;

/** @param {string} path */
export const socketUrl = (path) => `${location.origin.replace("http", "ws")}${path}`;

export class TableSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #greeted = false;
  #askedAt = 0;
  #failures = 0;
  #retry = 0;

  /**
   * @param {string} path
   * @param {object} hello
   * @param {{frame(frame: any): void, connected(yes: boolean): void}} listener
   */
  constructor(path, hello, listener) {
    Object.assign(this, { path, hello, listener });
    this.reconnect();
    setInterval(() => this.#check(), PING_EVERY);
    for (const waking of ["online", "pageshow", "visibilitychange"]) {
      addEventListener(waking, () => (this.#socket ? this.#check() : this.reconnect()));
    }
  }

  /** Whether a move still waits for its answer. */
  get isMoving() {
    return outbox.isMoving();
  }

  /** Sends it now, or as soon as the table is back. @param {object} command */
  send(command) {
    outbox.enqueue(command, "");
  }

  /** @param {object} move */
  move(move) {
    this.send({ type: "move", ...move });
  }

  /** @param {object} frame */
  sendOrDrop(frame) {
    if (this.#greeted) this.#socket.send(JSON.stringify(frame));
    return this.#greeted;
  }

  reconnect() {
    this.#drop();
    const socket = (this.#socket = new WebSocket(socketUrl(this.path)));
    this.#askedAt = Date.now();
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", ...this.hello }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => (code === GONE_FOR_GOOD ? location.reload() : this.#lose());
  }

  #receive(frame) {
    this.#askedAt = 0;
    if (!this.#greeted && frame.type === "page") {
      this.#greeted = true;
      this.#failures = 0;
      this.listener.connected(true);
      outbox.connected((letter) => this.sendOrDrop(letter), frame.version);
    }
    outbox.receive(frame);
    this.listener.frame(frame);
  }

  #check() {
    if (!this.#socket) return;
    if (this.#askedAt && Date.now() - this.#askedAt > (this.#greeted ? PONG_PATIENCE : HELLO_PATIENCE)) {
      return this.#lose();
    }
    if (this.sendOrDrop({ type: "ping" })) this.#askedAt ||= Date.now();
    outbox.sendAgain();
  }

  #lose() {
    this.#drop();
    this.listener.connected(false);
    outbox.lineIsDown();
    const wait = Math.min(2500, 100 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.reconnect(), wait);
  }

  #drop() {
    clearTimeout(this.#retry);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#greeted = false;
    outbox.disconnected();
  }
}
