// The state of a TV's screen: what the party knows, and the replay that is showing.

import { Feed } from "../components/feed.js";
import { attempt } from "../components/notices.js";
import { redraw } from "../core/dom.js";
import { Store } from "../core/store.js";

/** @typedef {{views: Net.View[], frame: number, playing: boolean}} Replay */

/** `replay` is the runner whose last run is showing. */
const HOME = { replay: "" };

/** A runner in transit has no scene, so the last one stays up and the screen does not flicker. @param {Net.View[]} views @param {Net.View[]} [earlier] */
function withScenes(views, earlier = []) {
  const last = new Map(earlier.map((view) => [view.runner, view.scene]));
  return views.map((view) => {
    if (!view.in_transit) last.set(view.runner, view.scene);
    return { ...view, scene: last.get(view.runner) };
  });
}

/** @extends {Store<typeof HOME>} */
export class TableStore extends Store {
  /** @type {Net.Party | undefined} */
  party;
  /** @type {Replay | undefined} */
  replay;
  feed = new Feed();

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
    this.party = { ...party, runners: withScenes(party.runners, this.party?.runners) };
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
