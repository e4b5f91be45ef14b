// The state of a TV's screen: what the party knows, and the replay that is showing.

import { Feed } from "../components/feed.js";
import { attempt } from "../components/notices.js";
import { Speaker } from "../components/sounds.js";
import { redraw } from "../core/dom.js";
import { Store } from "../core/store.js";

/** @typedef {{views: Net.View[], frame: number, playing: boolean}} Replay */

/** `replay` is the runner whose last run is showing. */
const HOME = { replay: "" };

/** A runner in transit has no scene, jobs or boards, so the last stay up and the screen does not flicker. @param {Net.View[]} views @param {Net.View[]} [earlier] */
function withScenes(views, earlier = []) {
  const last = new Map(earlier.map((view) => [view.runner, view]));
  return views.map((view) => {
    if (!view.in_transit) last.set(view.runner, view);
    const { scene, jobs, boards, currency } = last.get(view.runner) ?? view;
    return { ...view, scene, jobs, boards, currency };
  });
}

/** The gravest thing that has just happened. @param {Net.Party} party @param {Net.Party} before @returns {import("../components/sounds.js").Sound | undefined} */
function soundOf({ runners, events }, before) {
  const was = new Map(before.runners.map((view) => [view.runner, view]));
  const rose = (/** @type {(view: Net.View) => unknown} */ measure) =>
    runners.some((view) => Number(measure(view) ?? 0) > Number(measure(was.get(view.runner) ?? view) ?? 0));
  const told = (/** @type {string[]} */ ...kinds) => events.some((event) => kinds.includes(event.kind));
  if (rose((view) => view.dead)) return "flatline";
  if (rose((view) => view.scene?.alarm) || told("alarm", "trace_started")) return "alarm";
  if (rose((view) => view.peril) || told("wounded", "damaged", "derezzed")) return "hit";
  if (told("file_copied", "job_done")) return "chime";
  return rose((view) => view.jacked_in) ? "jack" : undefined;
}

/** @extends {Store<typeof HOME>} */
export class TableStore extends Store {
  /** @type {Net.Party | undefined} */
  party;
  /** @type {Replay | undefined} */
  replay;
  feed = new Feed();
  speaker = new Speaker();

  /** @param {import("../core/gateway.js").Gateway} gateway */
  constructor(gateway) {
    super(gateway, HOME);
  }

  /** @param {Net.Party} party @param {boolean} afresh */
  take(party, afresh) {
    const wasIn = this.party?.runners.filter((view) => view.jacked_in) ?? [];
    const running = party.runners.filter((view) => view.jacked_in);
    if ((afresh && this.party) || running.length > wasIn.length) this.goLive();
    // A TV has no mouse, so the replay starts by itself when the last runner is out.
    if (!afresh && wasIn.length && !running.length) this.go({ replay: wasIn[0].runner }, { replace: true });
    this.feed.add(party.events, afresh);
    document.title = `${party.campaign} · netd`;
    const before = this.party;
    this.party = { ...party, runners: withScenes(party.runners, before?.runners) };
    const sound = before && !afresh && soundOf(this.party, before);
    if (sound) this.speaker.play(sound);
  }

  toggleSound() {
    this.speaker.turn(!this.speaker.on);
    this.speaker.play("chime");
  }

  async arrived() {
    const { route } = this;
    this.replay = undefined;
    if (!route.replay) return;
    const frames = await attempt(this.gateway.call("Lobby.Replay", { runner: route.replay }));
    if (route !== this.route) return;
    if (frames?.views.length) this.replay = { views: withScenes(frames.views), frame: 0, playing: true };
    else this.goLive();
    redraw();
  }

  goLive() {
    this.go(HOME, { replace: true });
  }

  nextFrame() {
    if (this.replay?.playing && ++this.replay.frame >= this.replay.views.length) this.goLive();
    redraw();
  }
}
