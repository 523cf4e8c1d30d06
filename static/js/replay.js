/** Stepping and sliding through a finished game. */

import { pathTo } from "./routes.js";
import { Stage } from "./stage.js";
import { Touch } from "./touch.js";

const stage = await Stage.open();
const touch = new Touch(stage.board);
const slider = document.getElementById("moment");
const milestones = document.getElementById("milestones");
let shown = 0;
let busy = false;

async function follow() {
  if (busy) return;
  busy = true;
  try {
    while (shown !== slider.valueAsNumber) {
      const wanted = slider.valueAsNumber;
      const address = pathTo("replay_moment", { code: document.body.dataset.code, number: wanted });
      const moment = await (await fetch(address)).json();
      if (moment.text) document.getElementById("told").textContent = moment.text;
      if (wanted === shown + 1 && wanted === slider.valueAsNumber) await stage.play(moment.events);
      stage.show(moment.board);
      arrive(wanted);
    }
  } finally {
    busy = false;
  }
}

/** @param {number} moment */
function arrive(moment) {
  document.body.dataset.moment = shown = moment;
  if (milestones) milestones.selectedIndex = [...milestones.options].filter(({ value }) => value <= moment).length - 1;
  stage.call("shown");
  touch.mark();
}

milestones?.addEventListener("change", () => {
  slider.value = milestones.value;
  follow();
});

slider.addEventListener("input", follow);
for (const [id, steps] of [["earlier", -1], ["later", 1]]) {
  document.getElementById(id).addEventListener("click", () => {
    slider.valueAsNumber += steps;
    follow();
  });
}
// The controls show before this script has arrived, and may have been used.
if (milestones?.selectedIndex > 0) slider.value = milestones.value;
arrive(0);
follow();
