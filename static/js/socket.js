/** The table's socket. It notices silence, reconnects, and resends a move until it is answered. */

const PING_EVERY = 2500;
const PONG_PATIENCE = 4500;
const HELLO_PATIENCE = 12000;
const GONE_FOR_GOOD = 4404;

/** @param {string} path */
export const socketUrl = (path) => `${location.origin.replace("http", "ws")}${path}`;

// crypto.randomUUID is missing on plain http.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class TableSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #greeted = false;
  #askedAt = 0;
  #failures = 0;
  #retry = 0;
  /** @type {{id: string} | null} */
  #move = null;
  /** @type {object[]} */
  #waiting = [];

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
    return this.#move !== null;
  }

  /** Sends it now, or as soon as the table is back. @param {object} command */
  send(command) {
    const frame = { id: newId(), ...command };
    if (!this.sendOrDrop(frame)) this.#waiting.push(frame);
  }

  /** @param {object} frame */
  sendOrDrop(frame) {
    if (this.#greeted) this.#socket.send(JSON.stringify(frame));
    return this.#greeted;
  }

  /** @param {object} move */
  move(move) {
    this.#move = { type: "move", id: newId(), ...move };
    this.sendOrDrop(this.#move);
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
      for (const waiting of [this.#move, ...this.#waiting.splice(0)]) if (waiting) this.send(waiting);
    }
    if (this.#move && frame.id === this.#move.id && frame.error?.code !== "unavailable") {
      this.#move = null;
    }
    this.listener.frame(frame);
  }

  #check() {
    if (!this.#socket) return;
    if (this.#askedAt && Date.now() - this.#askedAt > (this.#greeted ? PONG_PATIENCE : HELLO_PATIENCE)) {
      return this.#lose();
    }
    if (this.sendOrDrop({ type: "ping" })) this.#askedAt ||= Date.now();
    if (this.#move) this.sendOrDrop(this.#move);
  }

  #lose() {
    this.#drop();
    this.listener.connected(false);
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
  }
}
