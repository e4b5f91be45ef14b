// The first steps, from a Net that has just started to a table that is playing.

import { button, iconButton } from "../components/controls.js";
import { icon } from "../components/icons.js";
import { h } from "../core/dom.js";
import { parties } from "./runners.js";

/** @typedef {import("./store.js").GmStore} GmStore */

/** @param {GmStore} store @param {Net.NetStatus} status */
export function firstSteps(store, { runners }) {
  const { seats, code } = store.seating;
  const [party = ""] = parties(runners);
  const players = seats.value?.seats.flatMap(({ seat }) => seat?.player || []) ?? [];
  /** @param {string} title @param {string} text @param {import("../core/dom.js").Child} act @param {boolean} [done] */
  const step = (title, text, act, done) => h("li", { class: { done } }, h("h3", {}, title, done && icon("check")), h("p.dim", {}, text), act);
  return [
    iconButton("close", "Hide the first steps", () => store.showSteps(false)),
    h("h2.title", {}, "First steps"),
    h("ol.steps", {},
      store.story.state.value?.synopsis && step("Read the story", "The synopsis is there, and each note when its time comes.",
        button("Go to the story", () => store.go({ tab: "story" }))),
      step("Put the table on a TV", "It shows only what the players know. Drag its window to the TV, or open its address there.",
        button("Open the table's screen", () => store.seating.openTable(party))),
      step("Seat the players", players.length ? `Seated: ${players.join(", ")}.` : "They scan the code on the TV, and you agree here.",
        [code.value?.warning && h("p.hint", {}, code.value.warning), button("Show the code", () => store.go({ tab: "seats" }))], players.length > 0),
      step("Play", "They tap Jack in. Choose a runner or a system to see it with nothing hidden.", null, runners.some((runner) => runner.jacked_in && !runner.npc)),
      step("Make the Net your own", "Add forts, jobs and triggers.", button("Go to the prep", () => store.go({ tab: "prep" })))),
  ];
}
