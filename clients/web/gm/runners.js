// The runners, party by party, and how each of them stands.

import { button, meter, panel } from "../components/controls.js";
import { h } from "../core/dom.js";
import { icon } from "../components/icons.js";
import { systemName } from "../maps/chart.js";

/** @typedef {import("./store.js").GmStore} GmStore */

/** The ids of the parties. The default one has none, and comes first. @param {Net.RunnerStatus[]} runners */
export const parties = (runners) => [...new Set(runners.filter((runner) => !runner.npc).map((runner) => runner.party))].sort();

/** @param {string} party */
export const partyName = (party) => (party ? `Party ${party}` : "Main party");

/** @param {GmStore} store @param {Net.Chart | undefined} chart @param {Net.RunnerStatus} runner */
function runnerRow(store, chart, { id, name, at, dead, jacked_in, in_transit, due, npc, peril, away, exposed, ruling, errand }) {
  const where = dead ? "flatlined" : !jacked_in ? "jacked out" : `${in_transit ? "bound for " : ""}${systemName(chart, at)}`;
  const state = [npc && "NPC", where, jacked_in && due && !away && "to act"].filter(Boolean).join(" · ");
  const hottest = store.story.state.value?.heat.find(({ runner }) => runner === id);
  const hunted = store.status?.traffic.some(({ kind, quarry }) => kind === "hunter" && quarry === id);
  return button([
    icon(dead ? "ICE" : "RUNNER"),
    h("span.who", {},
      h("b", {}, name, away && [" ", h("span.tag", {}, "away")]),
      h("small", {}, state),
      errand && h("small", { title: errand }, `Out to ${errand}`),
      hottest && h("small.exposed", {}, `Heat ${hottest.heat} with ${hottest.owner_name}`),
      hunted && h("small.exposed", {}, "Hunted"),
      exposed && h("small.exposed", { title: exposed }, `Exposed: ${exposed}`),
      ruling && h("small.exposed", {}, "Waits for your ruling"),
      peril > 0 && meter(peril, "Peril", "danger")),
  ], () => store.inspect({ runner: id }), { key: id, class: { member: true, out: !jacked_in }, "data-runner": id, "aria-pressed": store.focus.runner === id });
}

/** @param {GmStore} store @param {Net.NetStatus} status */
export function runnerPanels(store, { runners, chart }) {
  /** @param {string} title @param {Net.RunnerStatus[]} members */
  const list = (title, members) => members.length > 0 && panel(title, members.map((runner) => runnerRow(store, chart, runner)));
  if (!parties(runners).some(Boolean)) return list("Runners", runners);
  return [
    parties(runners).map((party) => list(partyName(party), runners.filter((runner) => !runner.npc && runner.party === party))),
    list("NPCs", runners.filter((runner) => runner.npc)),
  ];
}
