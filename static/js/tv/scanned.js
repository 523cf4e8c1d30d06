/** With one table, party or tournament to choose from, and the TV in the same house, scanning is enough. */

import "../forms.js";

const button = /** @type {HTMLButtonElement} */ (document.querySelector(".options button"));
button.click();
