// The screen for a TV: what the party knows, large, and the replay of a finished run.

import { joinCode } from "../components/code.js";
import { button, clockFace, iconButton, meter, perilMeter } from "../components/controls.js";
import { h, memo } from "../core/dom.js";
import { Feed, isTold } from "../components/feed.js";
import { gauges } from "../components/gauges.js";
import { helpLink } from "../components/help.js";
import { icon } from "../components/icons.js";
import { grouped } from "../maps/board.js";
import { chartMap, systemName } from "../maps/chart.js";
import { hasMap, sceneMap, thingChips } from "../maps/scene.js";
import { bulletin } from "./bulletin.js";

/** @typedef {import("./store.js").TableStore} TableStore */

const FRAME_MS = 900;
const SCENES = 4;
const LINES = 14;

/** The scene as seen by several runners in one system, put together. @param {Net.View[]} views @returns {Net.View} */
function pooled(views) {
  const scenes = views.flatMap((view) => view.scene ?? []);
  const clearest = (/** @type {number} */ x, /** @type {number} */ y) =>
    [...".#,"].find((mark) => scenes.some((scene) => scene.rows[y]?.[x] === mark)) ?? "?";
  /** @template T @param {T[]} items @param {(item: T) => string} keyOf */
  const unique = (items, keyOf) => [...grouped(items, keyOf).values()].map(([first]) => first);
  /** @type {Net.Thing[]} */
  const things = views.flatMap((view) => (view.scene?.things ?? []).map((thing) =>
    (thing.kind === "YOU" && views.length > 1 ? { ...thing, id: view.runner, name: view.name, kind: "RUNNER" } : thing)));
  const scene = {
    ...scenes[0],
    rows: scenes[0].rows.map((row, y) => [...row].map((_, x) => clearest(x, y)).join("")),
    places: unique(scenes.flatMap((each) => each.places).sort((a, b) => Number(a.unexplored) - Number(b.unexplored)), (place) => place.id),
    paths: unique(scenes.flatMap((each) => each.paths), (path) => `${path.a} ${path.b}`),
    things: unique(things, (thing) => (thing.kind === "RUNNER" ? thing.name : thing.id)),
  };
  return { ...views[0], scene };
}

/** The events of a replay, as far as it has got. @param {{views: Net.View[], frame: number}} replay */
function replayed({ views, frame }) {
  const feed = new Feed();
  feed.add(views.slice(0, frame + 1).flatMap((view) => view.events), true);
  return feed;
}

/** With `close`, only the part that the runners' lines cross. @param {TableStore} store @param {Net.View[]} views @param {boolean} close */
function world({ party }, views, close) {
  const runners = views.filter((view) => view.jacked_in).map(({ runner, name, at, line }) => ({ id: runner, name, at, line }));
  const known = new Set(party?.chart?.systems.map((system) => system.id));
  const within = close ? runners.flatMap((runner) => runner.line).filter((id) => known.has(id)) : [];
  return memo("section.window", { key: "world" }, [party?.chart, JSON.stringify(runners), close], () => chartMap(party?.chart, { runners, whole: true, within }));
}

/** @param {Net.View[]} views of the runners in one system */
function pane(views) {
  const view = pooled(views);
  return h("section.window", { key: view.at, class: { alarmed: view.scene?.alarm } },
    h("h2", {}, h("span.names", {}, views.map((each) => each.name).join(", ")), " · ", view.scene?.title),
    views.length === 1 && gauges(view.scene?.gauges ?? []),
    sceneMap(view, { whole: true }), h("div.legend", { inert: true }, thingChips(view.scene, {})));
}

/** @param {TableStore} store @param {Net.View} view */
const card = (store, view) => h("li.member", { key: view.runner, class: { out: !view.jacked_in } },
  icon(view.dead ? "ICE" : "RUNNER"),
  h("div.who", {}, h("b", {}, view.name), h("small", {}, view.dead ? "flatlined" : view.jacked_in ? systemName(store.party?.chart, view.at) : "jacked out")),
  perilMeter(view.peril),
  !view.jacked_in && iconButton("rewind", `Replay the last run of ${view.name}`, () => store.go({ replay: view.runner })));

/** @param {TableStore} store @param {import("./store.js").Replay} shown */
function replayBar(store, shown) {
  const mounted = () => {
    const timer = setInterval(() => store.nextFrame(), FRAME_MS);
    return () => clearInterval(timer);
  };
  return h("div.replay", { mounted },
    h("b", {}, `Replay · ${shown.views[0].name}`),
    meter((shown.frame + 1) / shown.views.length, "Replay"),
    iconButton(shown.playing ? "pause" : "play", shown.playing ? "Pause" : "Play", () => (shown.playing = !shown.playing)),
    button("Back to live", () => store.goLive()));
}

/** @param {TableStore} store */
export function tableScreen(store) {
  const { party, replay, feed } = store;
  if (!party) return null;
  const partyId = store.gateway.entrance?.seat?.party;
  const frame = replay?.views[replay.frame];
  const views = frame ? [frame] : party.runners;
  const scenes = [...grouped(views.filter((view) => view.jacked_in && hasMap(view.scene)), (view) => view.scene?.title).values()].slice(0, SCENES);
  return h("main.table", { "data-turn": party.turn },
    h("header", {},
      h("h1", {}, party.campaign, partyId && h("small", {}, ` Party ${partyId}`)),
      replay ? replayBar(store, replay) : h("p.waiting", { role: "status" }, party.waiting_for.length > 0 && `Waiting for ${party.waiting_for.join(", ")}`),
      clockFace(frame?.time ? frame : party),
      iconButton(store.speaker.on ? "sound" : "mute", "Sound", () => store.toggleSound(), { "aria-pressed": store.speaker.on }),
      helpLink("table")),
    h("div.windows", { "data-count": scenes.length }, scenes.length ? scenes.map(pane) : world(store, views, false)),
    bulletin(party.runners, scenes.length > 0),
    h("aside", {},
      h("ul.party", {}, party.runners.map((view) => card(store, view.runner === frame?.runner ? frame : view))),
      scenes.length > 0 && world(store, views, true),
      !views.some((view) => view.jacked_in) && !replay && joinCode(party.join),
      (replay ? replayed(replay) : feed).list(LINES, isTold, { rolls: "latest" })));
}
