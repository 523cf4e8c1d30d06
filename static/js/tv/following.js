/** A paired TV goes on to wherever its player is: a table, or between games a party or a tournament. */

import { keepAsking, PAIRED } from "./asking.js";

const ASK_EVERY_MS = 3000;
/** An ending stays for this many answers, unless the next table is waiting. */
const ENDING_LASTS = 5;

// Whoever has typed this page's address wants this page.
if (!document.referrer) sessionStorage.removeItem(PAIRED);

let endingShown = 0;

if (sessionStorage.getItem(PAIRED)) {
  keepAsking(location.pathname, ASK_EVERY_MS, (answer) => {
    if (!answer) return true;
    // The server knows of the end while this page is still playing the last moves.
    const isAtGame = ["playing", "finished"].includes(String(document.body.dataset.status));
    endingShown = answer.can_wait && isAtGame ? endingShown + 1 : 0;
    if (!answer.go_to || (endingShown > 0 && endingShown <= ENDING_LASTS)) return answer.paired;
    location.replace(answer.go_to);
    return false;
  });
}
