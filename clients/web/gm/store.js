// The state of the GM's screen: the Net's status and log, whatever is being inspected, and the way to act on them.

import { redraw } from "../core/dom.js";
import { Fault } from "../core/gateway.js";
import { Feed } from "../components/feed.js";
import { attempt, notify } from "../components/notices.js";
import { confirmed } from "../components/dialog.js";
import { Offers } from "../components/offers.js";
import { recall, remember } from "../core/memory.js";
import { Store } from "../core/store.js";
import { systemName } from "../maps/chart.js";
import { CampaignStore } from "./campaign/store.js";
import { cutsOff } from "./cutting.js";
import { isOnstage } from "./log.js";
import { PrepStore } from "./prep/store.js";
import { Reading } from "./reading.js";
import { Seating } from "./seating.js";
import { StoryStore } from "./story/store.js";

/** @typedef {{system?: string, runner?: string, as_player?: boolean}} Focus */

/** @type {[string, string, string][]} */
export const TABS = [
  ["net", "Net", "LDL"], ["story", "Story", "bolt"], ["clock", "Clock", "clock"], ["history", "History", "list"],
  ["prep", "Prep", "edit"], ["seats", "Seats", "RUNNER"], ["campaign", "Campaign", "FILE"],
];

const HOME = {
  tab: "net",
  system: "", // the one that is being inspected,
  runner: "", // or else the runner,
  eyes: "", // and "player" to see as they do
  pane: "both",
  log: "News",
  popup: "", // the system that is chosen on the Clock tab
  why: "", // the trigger that is being asked about
  edit: "", // what is open on the Prep tab, such as "fort/bank"
};
const DRASTIC = ["reset", "eject"];
const WAKES = 12;
const WAKE_MS = 12_000;

/** @extends {Store<typeof HOME>} */
export class GmStore extends Store {
  /** @type {Net.NetStatus | undefined} */
  status;
  feed = new Feed(isOnstage);
  /** @type {import("../maps/chart.js").Wake[]} */
  wakes = [];
  /** What the route says is being inspected. @type {Focus} */
  focus = {};
  /** What `focus` looks like. @type {Net.View | undefined} */
  view;
  /** Why there is no view, if there is none. */
  blind = "";
  /** The thing or place that is chosen in that view. */
  picked = "";
  buttons = new Offers(async (line, label) => (!DRASTIC.includes(line.toLowerCase()) || (await confirmed(`${label}?`, "Go ahead", cutsOff(this.#inFocus())))) && this.order(line));
  /** How many turns the GM allows at a time. */
  round = "3";
  history = new Reading(() => this.gateway.insist("Gm.History", {}));
  /** @type {Seating} */
  seating = new Seating(this);
  /** @type {StoryStore} */
  story = new StoryStore(this);
  /** @type {CampaignStore} */
  campaign = new CampaignStore(this);
  /** @type {PrepStore} */
  prep = new PrepStore(this);
  /** Whether the first steps are shown, once the GM has said. @type {boolean | undefined} */
  #steps = recall("steps", undefined);
  #visits = 0; // to any tab: what another window has changed is read on coming back
  #looking = false;
  #stale = false;
  /** Of the packets, traces and hunters that are on their way. @type {Map<string, import("../maps/chart.js").Wake>} */
  #journeys = new Map();

  /** @param {import("../core/gateway.js").Gateway} gateway */
  constructor(gateway) {
    super(gateway, HOME);
  }

  /** @param {Net.NetStatus} status @param {boolean} afresh */
  take(status, afresh) {
    if (afresh) [this.#journeys, this.wakes] = [new Map(), []];
    else this.#followJourneys(status);
    if (this.status) this.#reportCrashes(this.status.nodes, status.nodes);
    this.status = status;
    this.feed.add(status.events.map((event) => this.#addressed(event)), afresh);
    for (const event of afresh ? [] : status.events) if (event.loud) notify(event.text, "loud");
    document.title = `${status.requests.length || status.questions.some((question) => !question.runner) ? "▶ " : ""}GM · ${status.campaign} · netd`;
    this.#look();
    this.keepUp();
  }

  /** @param {typeof HOME} before */
  arrived(before) {
    const { tab, system, runner, eyes } = this.route;
    if (system !== before.system || runner !== before.runner || eyes !== before.eyes) {
      this.view = undefined;
      [this.focus, this.blind] = [{ system: system || undefined, runner: runner || undefined, as_player: eyes === "player" }, ""];
      this.#look();
    }
    if (this.route.why !== before.why) this.story.why.forget();
    if (tab !== before.tab) this.#visits++;
    this.prep.arrived(before);
    this.keepUp();
    if (!TABS.some(([each]) => each === tab)) this.go({ tab: HOME.tab }, { replace: true });
  }

  /** Has all that is on the screen read again, if it may have changed. */
  keepUp() {
    const { status, route: { tab, why }, seating, story, campaign } = this;
    if (!status) return;
    const [visit, play] = [String(this.#visits), `${this.#visits} ${status.era} ${status.cursor}`];
    if (["net", "story", "clock"].includes(tab)) story.state.keepUp(tab === "story" ? `${play} ${status.turn}` : play);
    if (why) story.why.keepUp(play);
    if (tab === "history") this.history.keepUp(JSON.stringify([status.era, status.undo]));
    if (tab === "seats" || this.showsSteps) {
      seating.seats.keepUp(`${visit} ${status.requests.length}`);
      seating.code.keepUp(`${visit} ${seating.party}`);
    }
    if (tab === "seats" && seating.recapOf) seating.recap.keepUp(play);
    if (tab === "campaign") {
      campaign.digest.keepUp(`${play} ${status.turn}`);
      campaign.targets.keepUp(play);
      campaign.backups.keepUp(visit);
    }
  }

  /** Until the GM says otherwise, they are shown for as long as no turn has passed. */
  get showsSteps() {
    return this.#steps ?? this.status?.turn === "0";
  }

  /** @param {boolean} shown */
  showSteps(shown) {
    remember("steps", (this.#steps = shown));
    if (shown) this.go({ tab: "net", system: "", runner: "" });
  }

  /** A whisper says whom it went to. @param {Net.Event} event */
  #addressed(event) {
    return event.kind === "whisper" ? { ...event, text: `To ${this.story.nameOf(event.runner)} alone · ${event.text}` } : event;
  }

  /** @param {Net.Process[]} before @param {Net.Process[]} now */
  #reportCrashes(before, now) {
    const back = (/** @type {Net.Process[]} */ nodes) => nodes.filter(({ crashes, state }) => crashes && state !== "lost");
    const known = new Map(back(before).map(({ id, crashes }) => [id, crashes]));
    for (const { id, crashes } of back(now)) {
      if (crashes !== known.get(id)) notify(`${systemName(this.status?.chart, id)} crashed, and was started again. No play was lost.`, "loud");
    }
  }

  /** The runner who is being inspected, or those in the system that is. */
  #inFocus() {
    return this.status?.runners.filter(({ id, at, jacked_in }) => jacked_in && (id === this.focus.runner || at === this.focus.system)) ?? [];
  }

  /**
   * Leaves a wake where a packet, a trace or a hunter has finished its journey. When the clock runs on, the whole of that
   * falls between two looks at the Net, and would otherwise never be seen.
   * @param {Net.NetStatus} status
   */
  #followJourneys({ events, traffic }) {
    for (const { data, node, kind: what } of events) {
      const kind = data.trace ? "trace" : data.hunter ? "hunter" : "packet";
      if (!data[kind] || what === "packet_acknowledged") continue;
      const route = new Set(this.#journeys.get(data[kind])?.route).add(node);
      this.#journeys.set(data[kind], { id: data[kind], kind, route: [...route] });
    }
    const moving = new Set(traffic.filter((each) => !each.state || each.state === "travelling").map((each) => each.id));
    const over = [...this.#journeys.values()].filter((journey) => !moving.has(journey.id));
    if (!over.length) return;
    for (const { id } of over) this.#journeys.delete(id);
    this.wakes = [...this.wakes, ...over.filter(({ route }) => route.length > 1)].slice(-WAKES);
    setTimeout(() => {
      this.wakes = this.wakes.filter((wake) => !over.includes(wake));
      redraw();
    }, WAKE_MS);
  }

  get systems() {
    return [...(this.status?.chart?.systems ?? [])].sort((a, b) => a.name.localeCompare(b.name));
  }

  /** @param {Focus} focus */
  inspect({ system = "", runner = "", as_player = false }) {
    this.go({ system, runner, eyes: as_player ? "player" : "" });
  }

  /** One call at a time, and one more if anything changed meanwhile. */
  async #look() {
    this.#stale = true;
    if (this.#looking) return;
    this.#looking = true;
    while (this.#stale && (this.focus.system || this.focus.runner)) {
      const { focus } = this;
      this.#stale = false;
      try {
        const view = await this.gateway.call("Gm.Inspect", focus);
        if (focus === this.focus) [this.view, this.blind] = [view, ""];
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        if (focus === this.focus) [this.view, this.blind] = [undefined, error.message];
      }
      redraw();
    }
    this.#looking = false;
  }

  /**
   * Every change that the GM asks for goes through here, so that neither a double click nor a resend makes it twice.
   * @template {keyof Net.Rpcs} R @param {R} rpc @param {import("../core/gateway.js").Some<Net.Rpcs[R][0]>} request
   */
  change(rpc, request) {
    return this.gateway.change(rpc, request);
  }

  /**
   * Makes a change, shows its fault if it has one, and says whether it was taken.
   * @template {keyof Net.Rpcs} R @param {R} rpc @param {import("../core/gateway.js").Some<Net.Rpcs[R][0]>} request
   */
  async act(rpc, request) {
    return Boolean(await attempt(this.change(rpc, request)));
  }

  /** One of the GM's orders, by default for whatever is being inspected. @param {string} text @param {Focus} [whose] */
  async order(text, { system, runner } = this.focus) {
    const reply = await attempt(this.change("Gm.Order", { system, runner, text }));
    if (reply?.refusal) notify(reply.refusal, "refusal");
    await this.#look();
    return Boolean(reply && !reply.refusal);
  }
}
