// The Story tab: what is pending, who is angry, who is out, the jobs and the flags.

import { button, checkbox, form, input, panel } from "../../components/controls.js";
import { list } from "../../components/list.js";
import { h } from "../../core/dom.js";
import { systemName } from "../../maps/chart.js";
import { entry } from "../entry.js";
import { durationInWords } from "../words.js";
import { inSentence } from "../../components/jobs.js";
import { deedPanel } from "./deeds.js";
import { notePanel } from "./notes.js";
import { pendingPanel, triggerPanel } from "./triggers.js";

/** @typedef {import("../store.js").GmStore} GmStore */

const SHOWN = 20;
const TAKEN = ["accepted", "done"];

/** @param {GmStore} store @param {Net.StoryStatus} story */
function heatPanel(store, { heat, heat_active }) {
  const row = (/** @type {Net.HeatStatus} */ { owner, owner_name, runner, runner_name, heat: level, cold_at, reasons }) => {
    /** @param {string} label @param {string} change */
    const set = (label, change) => button(label, () => store.story.do(`heat ${owner} ${runner} ${change}`));
    return entry(`${owner_name} on ${runner_name}`, [`heat ${level}`, cold_at && `cold by ${cold_at}`],
      reasons.slice(-3).map((reason) => h("small", {}, reason)), set("Cooler", "-1"), set("Hotter", "+1"), set("Forget it", "0"));
  };
  return panel("Heat", list(store.search("heat"), {
    label: "Find an owner or a runner", items: heat, key: ({ owner, runner }) => `${owner} ${runner}`, row, most: SHOWN,
    words: ({ owner_name, runner_name }) => `${owner_name} ${runner_name}`, empty: "No owner holds anything against anyone.",
  }), !heat_active && h("p.dim", {}, "Heat is off in the prep, so owners notice nobody by themselves."));
}

/** @param {GmStore} store @param {Net.NetStatus} status */
function hunterPanel({ story }, { traffic, chart }) {
  const hunters = traffic.filter(({ kind }) => kind === "hunter");
  return panel("Hunters", !hunters.length && h("p.dim", {}, "Nobody is being hunted."),
    hunters.map(({ name, quarry, state, sender, target, until }) =>
      entry(`${name}, after ${story.nameOf(quarry)}`, [`${state} ${state === "travelling" ? "to" : "in"} ${systemName(chart, target)}`],
        h("small", {}, sender && `Sent by ${systemName(chart, sender)}. `, until && `Gives up at ${until}.`),
        state !== "travelling" && button("Call it off", () => story.do(`system ${target} hunt off`), { title: "Calls off every hunter there" }))));
}

/** @param {GmStore} store @param {Net.NetStatus} status */
function rivalPanel(store, { runners, timers, chart }) {
  const row = (/** @type {Net.RunnerStatus} */ { id, name, errand, dead, jacked_in, at }) => entry(name, [dead ? "flatlined" : jacked_in ? `in ${systemName(chart, at)}` : "jacked out"],
    [
      errand && h("p", {}, `Out to ${errand}.`),
      timers.filter((timer) => timer.runner === id && timer.opens_in_s !== undefined).map((timer) => h("small", {}, `In ${durationInWords(Number(timer.opens_in_s))}: ${timer.errand}.`)),
    ],
    button("Watch", () => store.go({ tab: "net", runner: id, system: "", eyes: "" })),
    errand && button("Call off the errand", () => store.story.do(`errand stop ${id}`)));
  return panel("Rivals", list(store.search("rivals"), {
    label: "Find a rival", items: runners.filter(({ npc }) => npc), key: ({ id }) => id, row, most: SHOWN,
    words: ({ name, errand }) => `${name} ${errand}`, empty: "The campaign has no NPC runners.",
  }));
}

/** @param {GmStore} store @param {Net.StoryStatus} story @param {Net.NetStatus} status */
function jobPanel(store, { jobs }, { chart }) {
  const { story } = store;
  const row = (/** @type {Net.JobStatus} */ { id, title, state, patron, goal, progress, pays, deadline, board, taker, notes }) => {
    const live = ["offered", "accepted"].includes(state);
    return entry(title, [taker ? `${state}${TAKEN.includes(state) ? " by" : ":"} ${story.nameOf(taker)}` : state, `pays ${Number(pays).toLocaleString("en")}`, deadline && `due ${deadline}`],
      [h("p", {}, goal), h("small", {}, [patron && `For ${inSentence(patron)}`, board ? `on ${systemName(chart, board)}` : "by mail"].filter(Boolean).join(", "), ". ", progress),
        live && notes && h("p.dim", {}, `Your notes: ${notes}`)],
      button(live ? "Withdraw" : "Offer it", () => story.do(`job ${live ? "withdraw" : "open"} ${id}`), { key: String(live) }));
  };
  return panel("Jobs", list(store.search("jobs"), {
    label: "Find a job", items: jobs, key: ({ id }) => id, row, most: SHOWN, kind: ({ state }) => state,
    words: ({ id, title, patron, goal, taker }) => `${id} ${title} ${patron} ${goal} ${taker}`, empty: "The campaign has no jobs. Write them on the Prep tab.",
  }));
}

/** @param {GmStore} store @param {Net.StoryStatus} story */
function flagPanel(store, { flags }) {
  const { story } = store;
  const row = (/** @type {Net.FlagStatus} */ { id, title, set, since, about }) => h("div.flag", {},
    checkbox(title, set, (wanted) => story.do(`flag ${wanted ? "set" : "clear"} ${id}`)),
    h("small", {}, about, about && since && " ", since && `Set at ${since}.`));
  return panel("Flags",
    list(store.search("flags"), {
      label: "Find a flag", items: flags, key: ({ id }) => id, row, most: SHOWN,
      words: ({ id, title, about }) => `${id} ${title} ${about}`, empty: "A flag remembers something, for triggers and jobs to go by.",
    }),
    form(".row", ({ flag }) => story.do(`flag set ${flag.split(/\s+/).join("-")}`), input("flag", "Another flag", { required: true }), h("button", {}, "Set it")));
}

/** @param {GmStore} store @param {Net.NetStatus} status */
export function storyTab(store, status) {
  const story = store.story.state.value;
  return story && h("div.cards", {},
    h("div.stack", {}, pendingPanel(store, story, status), jobPanel(store, story, status)),
    h("div.stack", {}, notePanel(store, story), deedPanel(store, status)),
    h("div.stack", {}, heatPanel(store, story), hunterPanel(store, status), rivalPanel(store, status), flagPanel(store, story)),
    h("div.whole", {}, triggerPanel(store, story)));
}
