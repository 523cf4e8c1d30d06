/** The hooks by which the table's page runs this board. */

import { isStill } from "../js/motion.js";
import { playNotes } from "../js/sound.js";
import { culprit } from "./blame.js";
import { grabByDragging, showChoice } from "./grabbing.js";
import * as path from "./path.js";
import { project } from "./reel.js";
import { Stage } from "./stage.js";

/** @type {Stage | undefined} */
let stage;

/** @param {HTMLElement} root */
export async function teach(root) {
  const { offerPractice } = await import("./practice.js");
  offerPractice(root.querySelector(".practice"));
}

export function shown(table) {
  const { pull } = table.board.querySelector(".race").dataset;
  if (!pull || stageOf(table).reel?.egg !== Number(pull)) stageOf(table).clear();
}

export function frame(data, table) {
  const race = table.board.querySelector(`.race[data-pull="${data.egg}"]`);
  if (race) stageOf(table).receive(data, "mine" in race.dataset);
}

export function picked(choice, table) {
  showChoice(table.board.querySelector(".nest"), choice.colour);
}

export async function play(event, table) {
  const map = table.board.querySelector(".path");
  const { sound } = stageOf(table);
  switch (event.type) {
    case "turned":
      return path.turn(map, event, sound);
    case "pulled":
      return endPull(event);
    case "laid":
      return path.lay(map, event);
    case "returned":
      return path.putUnder(map);
    case "moved":
      return path.hop(map, event, sound);
    case "refilled":
      return stage.refill(event.nest);
    case "rescued":
      return path.rescue(map, sound);
  }
}

function stageOf(table) {
  const nest = table.board.querySelector(".nest");
  if (nest !== stage?.nest) {
    const sound = (notes) => table.speaker && playNotes(notes);
    stage?.clear();
    stage = new Stage(nest, { steer: (paw) => table.steer(paw), sound });
    grabByDragging(nest);
  }
  return stage;
}

/** A screen that has not seen how the pull ended, such as the replay, shows its film. */
async function endPull(event) {
  const reel = event.alarm || !stage.reel?.decided ? await project(event) : null;
  const blamed = event.alarm && culprit(reel.frames.map(({ picture }) => picture), event);
  if (!stage.reel?.decided) {
    if (isStill()) reel.skipToEnd();
    stage.show(reel, false);
  }
  await stage.finish(event.alarm, blamed);
}
