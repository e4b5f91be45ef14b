// The GM's screen: the live Net, the clock, the history, the prep and the seats.

import { button, clockFace, panel, select, tabs } from "../controls.js";
import { h } from "../dom.js";
import { isNews } from "../feed.js";
import { icon } from "../icons.js";
import { chartMap } from "../maps/chart.js";
import { questionCard } from "../offers.js";
import { timeBar } from "./bar.js";
import { clockPanels, clockState, quickClock } from "./clock.js";
import { downtimePanel } from "./downtime.js";
import { historyTab } from "./history.js";
import { GmStore } from "./store.js";
import { inspector } from "./inspector.js";
import { prepTab } from "./prep.js";
import { runnerPanels } from "./runners.js";
import { seatsTab } from "./seats.js";
import { linkList, popupPanel, timeline } from "./timeline.js";

/** @type {[string, string, string][]} */
const TABS = [["net", "Net", "LDL"], ["clock", "Clock", "clock"], ["history", "History", "list"], ["prep", "Prep", "edit"], ["seats", "Seats", "RUNNER"]];
/** @type {[string, string, string][]} */
const PANES = [["world", "World", "LDL"], ["both", "Both", "split"], ["inside", "Inside", "grid"]];
/** @type {Record<string, (event: Net.Event) => boolean>} */
const FILTERS = { News: isNews, Loud: (event) => event.loud, All: () => true };

/** @param {import("../gateway.js").Gateway} gateway */
export function gmScreen(gateway) {
  const store = new GmStore(gateway);
  const [inside, history, prep, seats] = [inspector(store), historyTab(store), prepTab(store), seatsTab(store)];
  let tab = "net";
  let pane = "both";
  let filter = "News";
  let popup = "";
  const inspect = (/** @type {string} */ system) => store.inspect({ system });

  /** @param {string} chosen */
  function turnTo(chosen) {
    tab = chosen;
    if (tab === "seats") seats.refresh();
    if (tab === "prep") prep.refresh();
  }

  /** @param {Net.NetStatus} status */
  function net(status) {
    const scene = inside.scene();
    const world = chartMap(status.chart, {
      runners: status.runners.filter((runner) => runner.jacked_in), traffic: status.traffic, wakes: store.wakes, tap: inspect,
      states: new Map(status.nodes.map((node) => [node.id, node.state])), selected: store.focus.system ?? store.view?.at,
    });
    const names = store.systems.map(({ id, name }) => [id, name]);
    return [
      h("aside.rail", {},
        runnerPanels(store, status),
        panel("Coming up", timeline(store, status, inspect, true))),
      h("div.stage", {},
        h("div.row", {},
          select("system", "Inspect a system", [["", "Choose a system, here or on the map, to see inside…"], ...names], { value: store.focus.system ?? "", onchange: (/** @type {any} */ event) => inspect(event.target.value) }),
          scene && tabs("Panes", PANES, pane, (chosen) => (pane = chosen))),
        h("div.windows", {}, (!scene || pane !== "inside") && h("section.window", { key: "world" }, world), pane !== "world" && scene)),
      (store.focus.system || store.focus.runner) && h("aside.inspector", { "aria-label": "Inspector" }, inside.panels(status)),
      h("aside.log", { "aria-label": "Log" },
        h("div.choices", {}, Object.keys(FILTERS).map((name) => button(name, () => (filter = name), { class: { chip: true }, "aria-pressed": name === filter }))),
        store.feed.list(undefined, FILTERS[filter])),
    ];
  }

  /** @param {Net.NetStatus} status @param {Net.Tempo} tempo */
  function clock(status, tempo) {
    const choose = (/** @type {string} */ system) => (popup = system);
    const chosen = popup || (status.timers.find((timer) => timer.kind === "popup")?.target ?? "");
    const cut = status.chart?.links.filter((link) => link.down) ?? [];
    const [pace, time] = clockPanels(store, status, tempo);
    return h("div.cards", {},
      pace,
      h("div.stack", {}, time, popupPanel(store, chosen, choose)),
      downtimePanel(store, status, tempo),
      h("div.whole", {}, panel("Timeline", timeline(store, status, choose))),
      cut.length > 0 && panel("Links that are down", linkList(store, cut)));
  }

  /** @param {Net.NetStatus} status @param {Net.Question} question */
  function asked({ runners }, question) {
    const whom = runners.find((runner) => runner.id === question.runner)?.name;
    const text = whom ? `${whom} is asked: ${question.text}` : question.text;
    return questionCard({ ...question, text }, (answer) => store.act("Gm.Answer", { question: question.id, text: answer }));
  }

  return () => {
    const { status } = store;
    if (!status?.tempo) return null;
    return h("main.gm", { "data-tab": tab, "data-turn": status.turn, "data-era": status.era },
      h("header", {},
        h("div.who", {}, h("h1", {}, status.campaign), h("small", { role: "status" }, clockState(status))),
        tabs("Screens", TABS, tab, turnTo), quickClock(store, status.tempo), clockFace(status)),
      timeBar(store, status),
      h("div.urgent", {},
        status.questions.map((question) => asked(status, question)),
        status.faults.slice(-3).map((fault) => h("p.fault", {}, icon("alarm"), fault))),
      h("div.panes", { key: tab },
        tab === "net" && net(status),
        tab === "clock" && clock(status, status.tempo),
        tab === "history" && history(status),
        tab === "prep" && prep.draw(),
        tab === "seats" && h("div.cards", {}, seats.draw(status))));
  };
}
