// The GM's screen: its tabs, and what stays in sight on all of them.

import { clockFace, panel, tabs } from "../components/controls.js";
import { helpLink } from "../components/help.js";
import { icon } from "../components/icons.js";
import { questionCard } from "../components/offers.js";
import { h } from "../core/dom.js";
import { keepScroll } from "../core/memory.js";
import { timeBar } from "./bar.js";
import { campaignTab } from "./campaign/tab.js";
import { clockPanels, clockState, quickClock } from "./clock.js";
import { downtimePanel } from "./downtime.js";
import { historyTab } from "./history.js";
import { netTab } from "./net.js";
import { prepTab } from "./prep/tab.js";
import { requestCard } from "./requests.js";
import { seatPanels } from "./seats.js";
import { TABS } from "./store.js";
import { storyTab } from "./story/tab.js";
import { whyDialog } from "./story/triggers.js";
import { linkList, popupPanel, timeline } from "./timeline.js";

/** @typedef {import("./store.js").GmStore} GmStore */

/** @param {GmStore} store @param {Net.NetStatus} status @param {Net.Tempo} tempo */
function clockTab(store, status, tempo) {
  const choose = (/** @type {string} */ system) => store.go({ popup: system }, { replace: true });
  const chosen = store.route.popup || (status.timers.find((timer) => timer.kind === "popup")?.target ?? "");
  const cut = status.chart?.links.filter((link) => link.down) ?? [];
  const [pace, time] = clockPanels(store, status, tempo);
  return h("div.cards", {},
    pace,
    h("div.stack", {}, time, popupPanel(store, chosen, choose)),
    downtimePanel(store, status, tempo),
    h("div.whole", {}, panel("Timeline", timeline(store, status, choose))),
    cut.length > 0 && panel("Links that are down", linkList(store, cut)));
}

/** @param {GmStore} store @param {Net.NetStatus} status @param {Net.Question} question */
function asked(store, { runners }, question) {
  const whom = runners.find((runner) => runner.id === question.runner)?.name;
  const text = whom ? `${whom} is asked: ${question.text}` : question.text;
  return questionCard({ ...question, text }, (answer) => store.act("Gm.Answer", { question: question.id, text: answer }));
}

/** @param {GmStore} store */
export function gmScreen(store) {
  const { status, route: { tab } } = store;
  if (!status?.tempo) return null;
  const warn = (/** @type {Event} */ event) => store.prep.unsaved.length > 0 && event.preventDefault();
  return h("main.gm", { "data-tab": tab, "data-turn": status.turn, "data-era": status.era, "window:beforeunload": warn },
    h("header", {},
      h("div.who", {}, h("h1", {}, status.campaign), h("small", { role: "status" }, clockState(status))),
      tabs("Screens", TABS, tab, (chosen) => store.go({ tab: chosen })), quickClock(store, status.tempo), clockFace(status),
      helpLink(`${tab} ${store.route.edit.split("/")[0]}`, tab)),
    timeBar(store, status),
    h("div.urgent", {},
      status.questions.map((question) => asked(store, status, question)),
      status.requests.map((request) => requestCard(store, request)),
      status.faults.slice(-3).map((fault) => h("p.fault", {}, icon("alarm"), fault))),
    h("div.panes", keepScroll(tab),
      tab === "net" && netTab(store, status),
      tab === "story" && storyTab(store, status),
      tab === "clock" && clockTab(store, status, status.tempo),
      tab === "history" && historyTab(store),
      tab === "prep" && prepTab(store),
      tab === "seats" && h("div.cards", {}, seatPanels(store, status)),
      tab === "campaign" && campaignTab(store, status)),
    whyDialog(store, status),
    store.prep.asking?.draw());
}
