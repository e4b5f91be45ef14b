// The state of a player's screen, or of a pilot's, and what can be done there.

import { Feed } from "../components/feed.js";
import { notify } from "../components/notices.js";
import { Offers } from "../components/offers.js";
import { recall, remember } from "../core/memory.js";
import { Store } from "../core/store.js";
import { OrderQueue } from "./queue.js";

/** @type {[string, string, string][]} */
export const TABS = [["scene", "Scene", "grid"], ["world", "World", "LDL"], ["sheet", "Deck", "CPU"], ["log", "Log", "chat"]];

/** `target` is the system that is chosen on the world map. */
const HOME = { tab: "scene", target: "" };

/** @extends {Store<typeof HOME>} */
export class PlayerStore extends Store {
  /** @type {Net.View | undefined} */
  view;
  feed = new Feed();
  queue = new OrderQueue(this.gateway, () => this.view?.cursor);
  buttons = new Offers((line, label) => this.order(line, { label }));
  /** What a pilot steers. */
  program = this.gateway.entrance?.seat?.program ?? "";
  /** The square or place, and the thing, that were tapped. */
  picked = { spot: "", thing: "" };
  /** What is in the text fields. Change it with `type`. */
  typed = recall("typed", { order: "", chat: "", dice: "" });
  /** How often the runner has been hurt, so that each hit flashes anew. */
  hits = 0;
  unread = false;

  /** @param {import("../core/gateway.js").Gateway} gateway */
  constructor(gateway) {
    super(gateway, HOME);
  }

  /** @param {Net.View} view @param {boolean} afresh */
  take(view, afresh) {
    const before = this.view;
    // A view in transit has no sheet or chart of its own, and the last ones are still true.
    this.view = before && view.in_transit ? { ...view, sheet: before.sheet, chart: view.chart ?? before.chart } : view;
    if (before && view.at !== before.at) this.unpick();
    if (before && view.peril > before.peril) this.hits++;
    if (before && view.era !== before.era) {
      notify(Number(view.turn) < Number(before.turn) ? `The GM has rewound to turn ${view.turn}.` : "The GM has undone or restored something.", "done");
    }
    this.#followPlay(view, before, afresh);
    this.unread ||= !afresh && this.route.tab !== "log" && view.events.some((event) => event.kind === "chat");
    this.feed.add(view.events, afresh);
    document.title = `${view.due && view.jacked_in ? "▶ " : ""}${view.name} · netd`;
  }

  /** Turns to the tab that the game now calls for. @param {Net.View} view @param {Net.View | undefined} before @param {boolean} afresh */
  #followPlay({ question, at, events }, before, afresh) {
    const { tab, target } = this.route;
    const plan = afresh || this.program ? undefined : events.filter((event) => event.kind === "plan").pop();
    if (plan && plan.data.goal !== at) this.go({ tab: "world", target: plan.data.goal }, { replace: tab === "world" });
    else if (tab === "world" && before && at === target && at !== before.at) this.go(HOME, { replace: true });
    else if (tab !== "world" && question && question.id !== before?.question?.id) this.go({ tab: "scene" });
  }

  arrived() {
    if (!TABS.some(([tab]) => tab === this.route.tab)) this.go({ tab: HOME.tab }, { replace: true });
    this.unread &&= this.route.tab !== "log";
  }

  /** Chooses a system on the world map. @param {string} target */
  aim(target) {
    this.go({ tab: "world", target }, { replace: this.route.tab === "world" });
  }

  unpick() {
    this.picked = { spot: "", thing: "" };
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
    const walk = offers.find((offer) => offer.blank?.kind === "SQUARE");
    const bare = !scene?.things.some((each) => each.at === spot) && !offers.some((offer) => offer.thing === spot);
    if (walk && bare && !thing) return this.order(`${walk.line} ${spot}`, { label: `${walk.label}: ${spot}` });
    return this.picked.spot === spot && this.picked.thing === thing ? this.unpick() : (this.picked = { spot, thing });
  }
}
