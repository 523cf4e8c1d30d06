/** The TV's page with its code, until somebody has scanned that. */

import { keepAsking, PAIRED } from "./asking.js";

const { dataset } = document.body;

keepAsking("", 1000, (answer) => {
  dataset.connection = answer ? "open" : "lost";
  if (!answer) return true;
  if (answer.go_to) {
    sessionStorage.setItem(PAIRED, "yes");
    location.assign(answer.go_to);
    return false;
  }
  dataset.status = answer.paired ? "paired" : "waiting";
  // The code has run out, or the server has another address.
  const isStale = !answer.paired && answer.link !== dataset.link;
  if (isStale) location.reload();
  return !isStale;
});

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
