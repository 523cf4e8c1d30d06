/** A paired TV goes on to whichever table its player sits down at. */

import { keepAsking, PAIRED } from "./asking.js";

// Whoever has typed this table's address wants this table.
if (!document.referrer) sessionStorage.removeItem(PAIRED);

if (sessionStorage.getItem(PAIRED)) {
  keepAsking(String(document.body.dataset.code), 3000, (answer) => {
    if (!answer) return true;
    if (answer.go_to) location.replace(answer.go_to);
    return answer.paired && !answer.go_to;
  });
}
