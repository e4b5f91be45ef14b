// What the GM's panels share: the Net's status and log, whatever is being inspected, and the way to act on them.

import { redraw } from "../dom.js";
import { Fault } from "../gateway.js";
import { Feed } from "../feed.js";
import { attempt, notify } from "../notices.js";
import { spendClick } from "./clicks.js";

/** @typedef {{system?: string, runner?: string, as_player?: boolean}} Focus */

const WAKES = 12;
const WAKE_MS = 12_000;

export class GmStore {
  /** @type {Net.NetStatus | undefined} */
  status;
  feed = new Feed();
  /** @type {import("../maps/chart.js").Wake[]} */
  wakes = [];
  /** @type {Focus} */
  focus = {};
  /** What `focus` looks like. @type {Net.View | undefined} */
  view;
  /** Why there is no view, if there is none. */
  blind = "";
  #looking = false;
  #stale = false;
  /** Of the packets, traces and hunters that are on their way. @type {Map<string, import("../maps/chart.js").Wake>} */
  #journeys = new Map();

  /** @param {import("../gateway.js").Gateway} gateway */
  constructor(gateway) {
    this.gateway = gateway;
    gateway.follow((/** @type {Net.NetStatus} */ status, afresh) => {
      if (afresh) [this.#journeys, this.wakes] = [new Map(), []];
      else this.#followJourneys(status);
      this.status = status;
      this.feed.add(status.events, afresh);
      for (const event of afresh ? [] : status.events) if (event.loud) notify(event.text, "loud");
      document.title = `${status.questions.some((question) => !question.runner) ? "▶ " : ""}GM · ${status.campaign} · netd`;
      this.#look();
    });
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
  inspect(focus) {
    if (focus.system !== this.focus.system || focus.runner !== this.focus.runner) this.view = undefined;
    [this.focus, this.blind] = [focus, ""];
    return this.#look();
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
   * @template {keyof Net.Rpcs} R @param {R} rpc @param {import("../gateway.js").Some<Net.Rpcs[R][0]>} request
   */
  change(rpc, request) {
    spendClick();
    return this.gateway.change(rpc, request);
  }

  /**
   * Makes a change, shows its fault if it has one, and says whether it was taken.
   * @template {keyof Net.Rpcs} R @param {R} rpc @param {import("../gateway.js").Some<Net.Rpcs[R][0]>} request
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
