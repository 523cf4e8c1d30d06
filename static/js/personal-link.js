/** Trades the token of a personal link for the cookie. */

import { sendToken } from "./forms.js";

const openLink = () => sendToken("key", "open-link");

addEventListener("hashchange", openLink);
openLink();
