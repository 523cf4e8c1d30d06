/** The practice nest on the rules page: the same pull on the same server, with no table. */

import { practise } from "../js/practice.js";
import { playNotes } from "../js/sound.js";
import { grabByDragging, showChoice } from "./grabbing.js";
import { Stage } from "./stage.js";

/** @param {HTMLElement} root */
export function offerPractice(root) {
  const nest = root.querySelector(".nest");
  const eggs = [...nest.querySelectorAll(".egg")];
  let chosen = null;
  let pull = null;
  const stage = new Stage(nest, { steer: (paw) => pull?.steer(paw), sound: playNotes });

  function choose(egg) {
    chosen = egg;
    for (const other of eggs) {
      other.toggleAttribute("data-picked", other === egg);
      other.setAttribute("aria-pressed", other === egg);
    }
    showChoice(nest);
  }

  async function done(egg) {
    if (stage.reel?.decided) await stage.finish();
    stage.clear();
    pull = null;
    if (root.contains(document.activeElement) || document.activeElement === document.body) {
      egg.focus({ preventScroll: true });
    }
  }

  function grab() {
    const egg = chosen;
    const wish = { egg: eggs.indexOf(egg), small_paws: root.querySelector("input").checked };
    pull?.stop();
    pull = practise("gulogulo", wish, {
      frame: (frame) => stage.receive(frame, true),
      done: () => done(egg),
    });
    choose(null);
  }

  for (const egg of eggs) {
    egg.addEventListener("click", () => choose(egg === chosen ? null : egg));
    egg.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose(egg);
    });
  }
  nest.querySelector(".grab").addEventListener("click", grab);
  grabByDragging(nest);
}
