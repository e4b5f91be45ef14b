// The screen for a TV: what the party knows, large, and the replay of a finished run.

import { button, clockFace, iconButton, meter, perilMeter } from "./controls.js";
import { h, redraw } from "./dom.js";
import { Feed, isNews } from "./feed.js";
import { icon } from "./icons.js";
import { grouped } from "./maps/board.js";
import { chartMap, systemName } from "./maps/chart.js";
import { hasMap, sceneMap, thingChips } from "./maps/scene.js";
import { attempt } from "./notices.js";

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

/** A runner in transit has no scene, so the last one stays up and the screen does not flicker. @param {Net.View[]} views @param {Net.View[]} [earlier] */
function withScenes(views, earlier = []) {
  const last = new Map(earlier.map((view) => [view.runner, view.scene]));
  return views.map((view) => {
    if (!view.in_transit) last.set(view.runner, view.scene);
    return { ...view, scene: last.get(view.runner) };
  });
}

/** The events of a replay, as far as it has got. @param {{views: Net.View[], frame: number}} replay */
function replayed({ views, frame }) {
  const feed = new Feed();
  feed.add(views.slice(0, frame + 1).flatMap((view) => view.events), true);
  return feed;
}

/** @param {import("./gateway.js").Gateway} gateway */
export function tableScreen(gateway) {
  /** @type {Net.Party | undefined} */
  let party;
  /** @type {{views: Net.View[], frame: number, playing: boolean} | undefined} */
  let replay;
  const feed = new Feed();
  const partyId = gateway.entrance?.seat?.party;

  gateway.follow((/** @type {Net.Party} */ next, afresh) => {
    const wasIn = party?.runners.filter((view) => view.jacked_in) ?? [];
    const running = next.runners.filter((view) => view.jacked_in);
    if (afresh || running.length > wasIn.length) replay = undefined;
    // A TV has no mouse, so the replay starts by itself when the last runner is out.
    if (!afresh && wasIn.length && !running.length) startReplay(wasIn[0].runner);
    feed.add(next.events, afresh);
    document.title = `${next.campaign} · netd`;
    party = { ...next, runners: withScenes(next.runners, party?.runners) };
  });

  setInterval(() => {
    if (!replay?.playing) return;
    if (++replay.frame >= replay.views.length) replay = undefined;
    redraw();
  }, FRAME_MS);

  /** @param {string} runner */
  async function startReplay(runner) {
    const frames = await attempt(gateway.call("Lobby.Replay", { runner }));
    if (frames?.views.length) replay = { views: withScenes(frames.views), frame: 0, playing: true };
    redraw();
  }

  /** With `close`, only the part that the runners' lines cross. @param {Net.View[]} views @param {boolean} close */
  function world(views, close) {
    const runners = views.filter((view) => view.jacked_in).map(({ runner, name, at, line }) => ({ id: runner, name, at, line }));
    const known = new Set(party?.chart?.systems.map((system) => system.id));
    const within = close ? runners.flatMap((runner) => runner.line).filter((id) => known.has(id)) : [];
    return h("section.window", { key: "world" }, chartMap(party?.chart, { runners, whole: true, within }));
  }

  /** @param {Net.View} view */
  const pane = (view) => h("section.window", { key: view.at, class: { alarmed: view.scene?.alarm } },
    h("h2", {}, view.scene?.title), sceneMap(view, { whole: true }), h("div.legend", { inert: true }, thingChips(view.scene, {})));

  /** @param {Net.View} view */
  const card = (view) => h("li.member", { key: view.runner, class: { out: !view.jacked_in } },
    icon(view.dead ? "ICE" : "RUNNER"),
    h("div.who", {}, h("b", {}, view.name), h("small", {}, view.dead ? "flatlined" : view.jacked_in ? systemName(party?.chart, view.at) : "jacked out")),
    perilMeter(view.peril),
    !view.jacked_in && iconButton("rewind", `Replay the last run of ${view.name}`, () => startReplay(view.runner)));

  /** @param {NonNullable<typeof replay>} shown */
  const replayBar = (shown) => h("div.replay", {},
    h("b", {}, `Replay · ${shown.views[0].name}`),
    meter((shown.frame + 1) / shown.views.length, "Replay"),
    iconButton(shown.playing ? "pause" : "play", shown.playing ? "Pause" : "Play", () => (shown.playing = !shown.playing)),
    button("Back to live", () => (replay = undefined)));

  return () => {
    if (!party) return null;
    const frame = replay?.views[replay.frame];
    const views = frame ? [frame] : party.runners;
    const scenes = [...grouped(views.filter((view) => view.jacked_in && hasMap(view.scene)), (view) => view.scene?.title).values()].slice(0, SCENES);
    return h("main.table", { "data-turn": party.turn },
      h("header", {},
        h("h1", {}, party.campaign, partyId && h("small", {}, ` Party ${partyId}`)),
        replay ? replayBar(replay) : h("p.waiting", { role: "status" }, party.waiting_for.length > 0 && `Waiting for ${party.waiting_for.join(", ")}`),
        clockFace(frame?.time ? frame : party)),
      h("div.windows", { "data-count": scenes.length }, scenes.length ? scenes.map((group) => pane(pooled(group))) : world(views, false)),
      h("aside", {},
        h("ul.party", {}, party.runners.map((view) => card(view.runner === frame?.runner ? frame : view))),
        scenes.length > 0 && world(views, true),
        (replay ? replayed(replay) : feed).list(LINES, isNews)));
  };
}
