/** A live phase to try out, with no table. */

import { pathTo } from "./routes.js";
import { socketUrl } from "./socket.js";
import { say } from "./toast.js";

/**
 * @param {string} slug
 * @param {unknown} wish
 * @param {{frame(data: any): void, done(verdict: any): void}} listener
 *   `done` gets null if the phase broke off.
 */
export function practise(slug, wish, { frame, done }) {
  const socket = new WebSocket(socketUrl(pathTo("practice_socket", { slug })));
  const send = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
  let verdict = null;
  socket.onopen = () => send({ type: "begin", wish });
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.type === "live") frame(message.data);
    if (message.type === "verdict") verdict = message.verdict;
    if (message.type === "error") {
      say(message.error.message);
      socket.close();
    }
  };
  socket.onclose = () => done(verdict);
  return {
    steer: (input) => send({ type: "steer", input }),
    stop() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}
