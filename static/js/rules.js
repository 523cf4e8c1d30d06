/** The rules page: its pictures explain themselves, and a game may add something to try out. */

import { onTap } from "./taps.js";
import { explain } from "./toast.js";

const article = document.querySelector("article");
onTap(article, "[data-explain]", explain);
(await import(`../${document.body.dataset.game}/board.js`)).teach?.(article);
