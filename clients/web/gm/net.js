// The Net tab: the runners, the world map, whatever is being inspected, and the log.

import { fold, panel, select, tabs } from "../components/controls.js";
import { h, memo } from "../core/dom.js";
import { chartMap, systemName } from "../maps/chart.js";
import { realTime } from "./campaign/backups.js";
import { insideWindow, inspector } from "./inspector.js";
import { logPane } from "./log.js";
import { runnerPanels } from "./runners.js";
import { firstSteps } from "./steps.js";
import { timeline } from "./timeline.js";

/** @typedef {import("./store.js").GmStore} GmStore */

/** @type {[string, string, string][]} */
const PANES = [["world", "World", "LDL"], ["both", "Both", "split"], ["inside", "Inside", "grid"]];

/** @param {GmStore} store @param {Net.NetStatus} status */
function worldWindow(store, { chart, runners, traffic, nodes }) {
  const { focus, view } = store;
  const selected = focus.system ?? view?.at;
  if (focus.as_player) {
    const own = runners.filter((runner) => runner.id === focus.runner && runner.jacked_in).map((runner) => ({ ...runner, you: true }));
    return memo("section.window", { key: "their world" }, [view?.chart, runners], () => view && chartMap(view.chart, { runners: own, selected }));
  }
  return memo("section.window", { key: "world" }, [chart, runners, traffic, nodes, store.wakes, selected], () => chartMap(chart, {
    runners: runners.filter((runner) => runner.jacked_in), traffic, wakes: store.wakes, tap: (system) => store.inspect({ system }),
    states: new Map(nodes.map((node) => [node.id, node.state])), selected,
  }));
}

/** @param {Net.NetStatus} status */
function crashes({ nodes, chart }) {
  const back = nodes.filter((node) => node.crashes && node.state !== "lost");
  return back.length > 0 && fold("Crashed, and started again", back.length, back.map(({ id, crashes: count, crashed_at }) =>
    h("p", {}, `${systemName(chart, id)}: ${count > 1 ? `${count} times, last on ` : ""}${realTime(crashed_at)}. No play was lost.`)));
}

/** @param {GmStore} store @param {Net.NetStatus} status */
export function netTab(store, status) {
  const { view, route: { pane } } = store;
  const inspect = (/** @type {string} */ system) => store.inspect({ system });
  const names = store.systems.map(({ id, name }) => [id, name]);
  return [
    h("aside.rail", {},
      runnerPanels(store, status),
      panel("Coming up", timeline(store, status, inspect, true)),
      crashes(status)),
    h("div.stage", {},
      h("div.row", {},
        select("system", "Inspect a system", [["", "Choose a system, here or on the map, to see inside…"], ...names], { value: store.focus.system ?? "", onchange: (/** @type {any} */ event) => inspect(event.target.value) }),
        view && tabs("Panes", PANES, pane, (chosen) => store.go({ pane: chosen }, { replace: true }))),
      h("div.windows", {}, (!view || pane !== "inside") && worldWindow(store, status), view && pane !== "world" && insideWindow(store, view))),
    store.focus.system || store.focus.runner
      ? h("aside.inspector", { "aria-label": "Inspector" }, inspector(store, status))
      : store.showsSteps && h("aside.inspector", { key: "steps", "aria-label": "First steps" }, firstSteps(store, status)),
    logPane(store),
  ];
}
