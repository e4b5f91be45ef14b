// The state of a player's screen, or of a pilot's, and what can be done there.

import { Feed, pageId } from "../components/feed.js";
import { notify } from "../components/notices.js";
import { Offers } from "../components/offers.js";
import { recall, remember } from "../core/memory.js";
import { Store } from "../core/store.js";
import { layout } from "../maps/layout.js";
import { Attention } from "./attention.js";
import { OrderQueue } from "./queue.js";
import { ROOMS } from "./rooms.js";

/** @type {[string, string, string][]} */
export const TABS = [["scene", "Scene", "grid"], ["world", "World", "LDL"], ["sheet", "Deck", "CPU"], ["log", "Log", "chat"]];

const SPARE_MOMENT_MS = 200;
const NOTHING = { spot: "", thing: "" };

/** What opens over a tab: the form of an offer's `blank`, a `ware` of the shop, and the `page` of an event. */
const SHUT = { blank: "", ware: "", page: "" };
/** `tab` is one of the tabs, or a room of the runner's home. `target` is the system that is chosen on the world map. */
const HOME = { tab: "scene", target: "", ...SHUT };

/** @param {Net.View} view */
const belongings = ({ sheet, files, letters, boards, jobs, money, currency }) => ({ sheet, files, letters, boards, jobs, money, currency });

/** @extends {Store<typeof HOME>} */
export class PlayerStore extends Store {
  /** @type {Net.View | undefined} */
  view;
  feed = new Feed();
  queue = new OrderQueue(this.gateway, () => this.view?.cursor);
  buttons = new Offers((line, label) => this.order(line, { label }), {
    view: () => this.view,
    show: (blank) => (blank ? this.go({ blank }) : this.shut("blank")),
  });
  attention = new Attention();
  /** What a pilot steers. */
  program = this.gateway.entrance?.seat?.program ?? "";
  /** The square or place, and the thing, that were tapped. */
  picked = NOTHING;
  /** What is in the text fields. Change it with `type`. */
  typed = recall("typed", { order: "", chat: "", dice: "" });
  /** How often the runner has been hurt, so that each hit flashes anew. */
  hits = 0;
  unread = false;
  /** The history's last entry is the same as the one before it, since what it opened has been shut. */
  #spareEntry = false;

  /** @param {import("../core/gateway.js").Gateway} gateway */
  constructor(gateway) {
    super(gateway, HOME);
  }

  /** @param {Net.View} view @param {boolean} afresh */
  take(view, afresh) {
    const before = this.view;
    // A view in transit has no belongings or chart of its own, and the last ones are still true.
    this.view = before && view.in_transit ? { ...view, ...belongings(before), chart: view.chart ?? before.chart } : view;
    // The layout is kept, so the world map has it ready when it opens.
    if (view.chart && view.chart !== before?.chart) setTimeout(layout, SPARE_MOMENT_MS, view.chart.systems);
    if (before && view.at !== before.at) this.unpick();
    if (before && view.peril > before.peril) this.hits++;
    if (before && view.era !== before.era) {
      notify(Number(view.turn) < Number(before.turn) ? `The GM has rewound to turn ${view.turn}.` : "The GM has undone or restored something.", "done");
    }
    this.#followPlay(view, before, afresh);
    this.attention.take(view, before);
    this.unread ||= !afresh && this.route.tab !== "log" && view.events.some((event) => event.kind === "chat");
    this.feed.add(view.events, afresh);
    document.title = `${view.due && view.jacked_in ? "▶ " : ""}${view.name} · netd`;
  }

  /** Turns to the tab that the game now calls for. @param {Net.View} view @param {Net.View | undefined} before @param {boolean} afresh */
  #followPlay({ question, at, events, runner, jacked_in, in_transit, away, offers }, before, afresh) {
    const { tab, target } = this.route;
    const plan = afresh || this.program ? undefined : events.filter((event) => event.kind === "plan").pop();
    if (plan && plan.data.goal !== at) this.go({ tab: "world", target: plan.data.goal }, { replace: tab === "world" });
    else if (tab === "world" && before && at === target && at !== before.at) this.go(HOME, { replace: true });
    else if (tab !== "world" && question && question.id !== before?.question?.id) this.go({ tab: "scene", ...SHUT });
    else if (tab in ROOMS && before && jacked_in && !before.jacked_in) this.go({ tab: "scene", ...SHUT });
    if (this.route.blank && !in_transit && !this.buttons.opened(offers)) this.shut("blank");
    const page = afresh || away || this.program ? undefined : events.filter((event) => event.page && event.runner === runner).pop();
    if (page) this.read(page);
  }

  /** @param {Partial<typeof HOME>} changes @param {{replace?: boolean}} [how] */
  go(changes, { replace = false } = {}) {
    super.go(changes, { replace: replace || this.#spareEntry });
  }

  /** @param {keyof SHUT} what */
  shut(what) {
    if (!this.route[what]) return;
    this.go({ [what]: "" }, { replace: true });
    this.#spareEntry = true;
  }

  /** @param {Net.Event} event */
  read(event) {
    this.go({ page: pageId(event) });
  }

  /** The tab from which the rooms are reached. */
  get parentTab() {
    return this.view?.jacked_in ? "sheet" : "scene";
  }

  arrived() {
    this.#spareEntry = false;
    this.buttons.open = this.route.blank;
    if (![...TABS.map(([tab]) => tab), ...Object.keys(ROOMS)].includes(this.route.tab)) this.go({ tab: HOME.tab }, { replace: true });
    this.unread &&= this.route.tab !== "log";
  }

  /** Chooses a system on the world map. @param {string} target */
  aim(target) {
    this.go({ tab: "world", target }, { replace: this.route.tab === "world" });
  }

  unpick() {
    this.picked = NOTHING;
  }

  /** @param {keyof PlayerStore["typed"]} field @param {string} text */
  type(field, text) {
    remember("typed", (this.typed = { ...this.typed, [field]: text }));
  }

  /** Empties a field, and fills it again if its order is not taken. @param {keyof PlayerStore["typed"]} field @param {Promise<boolean>} order */
  async #spend(field, order) {
    const text = this.typed[field];
    this.type(field, "");
    if (!(await order) && !this.typed[field]) this.type(field, text);
  }

  /**
   * Every order goes through here, with any real dice that have been typed. Says whether it was taken.
   * @param {string} text @param {{label?: string, question?: string}} [about] its words in the queue, and the id of the question that it answers
   */
  async order(text, { label = text, question = "" } = {}) {
    const dice = question ? [] : (this.typed.dice.match(/\d{1,4}/g) ?? []).map(Number);
    const [{ picked }, order] = [this, this.queue.add({ text, label, question, dice })];
    this.attention.ordered();
    if (dice.length) this.#spend("dice", order);
    const taken = await order;
    if (taken && this.picked === picked) this.unpick();
    return taken;
  }

  sendTyped() {
    return this.#spend("order", this.order(this.typed.order.trim()));
  }

  /** Talk rolls nothing, so typed dice stay in their field. */
  say() {
    const words = this.typed.chat.trim();
    return this.#spend("chat", this.queue.add({ text: `say ${words}`, label: `Say: ${words}`, question: "", dice: [] }));
  }

  /** A tap on the scene. @param {string} spot @param {string} [thing] */
  tap(spot, thing = "") {
    const { offers = [], scene } = this.view ?? {};
    const armed = this.buttons.opened(offers);
    if (armed?.blank?.kind === "SQUARE") return this.buttons.send(`${armed.line} ${spot}`, `${armed.label}: ${spot}`);
    const walk = offers.find((offer) => offer.blank?.kind === "SQUARE" && !offer.confirm && !offer.price);
    const bare = !scene?.things.some((each) => each.at === spot) && !offers.some((offer) => offer.thing === spot);
    if (walk && bare && !thing) return this.order(`${walk.line} ${spot}`, { label: `${walk.label}: ${spot}` });
    return this.picked.spot === spot && this.picked.thing === thing ? this.unpick() : (this.picked = { spot, thing });
  }
}
