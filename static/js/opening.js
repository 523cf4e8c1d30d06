/** What the page itself says can be done, so that a player need not wait for the socket. */

import { inFull } from "./choosing.js";
import { waiting } from "./outbox.js";

/**
 * Null unless this device is to move, and has no earlier move or command to ask after.
 * @returns {{version: number, position: number, seat: number, held: number[], legal: object[]} | null}
 */
export function openingOffer() {
  const given = document.getElementById("board")?.dataset.opening;
  if (!given || waiting().length) return null;
  const offer = JSON.parse(given);
  return { ...offer, legal: inFull(offer.legal) };
}
