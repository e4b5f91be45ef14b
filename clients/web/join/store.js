// The state of the page on which a player asks for a seat.

import { attempt } from "../components/notices.js";
import { redraw } from "../core/dom.js";
import { freshId } from "../core/gateway.js";
import { recall, remember } from "../core/memory.js";
import { Store } from "../core/store.js";

/** `way` is "pick", "make" or "import". */
const HOME = { way: "" };

/** @param {File} file @returns {Promise<string>} */
const base64 = (file) => new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onload = () => resolve(String(reader.result).replace(/^.*,|^data:$/, ""));
  reader.onerror = reject;
  reader.readAsDataURL(file);
});

/** @extends {Store<typeof HOME>} */
export class JoinStore extends Store {
  /** @type {Net.RunnerChoices | undefined} */
  choices;
  /** What has been filled in. */
  wish = recall("wish", { player: "", runner: "", name: "", pattern: "", numbers: /** @type {Record<string, number>} */ ({}) });
  /** @type {File | undefined} */
  file;
  /** Of the request that waits for the GM, if one does. */
  ticket = recall("ticket", "");
  /** Why the last request came to nothing. */
  trouble = "";
  busy = false;

  /** @param {import("../core/gateway.js").Gateway} gateway */
  constructor(gateway) {
    super(gateway, HOME);
    document.title = "Ask for a seat · netd";
    this.#readChoices();
    this.#wait();
  }

  get way() {
    return this.route.way || (this.choices?.ready.some(({ taken }) => !taken) ? "pick" : "make");
  }

  get pattern() {
    return this.choices?.patterns.find(({ id }) => id === this.wish.pattern) ?? this.choices?.patterns[0];
  }

  /** @param {Partial<JoinStore["wish"]>} changes */
  fillIn(changes) {
    this.wish = { ...this.wish, ...changes };
    remember("wish", this.wish);
  }

  /** @template T @param {Promise<T>} call */
  #attempt(call) {
    return attempt(call, (trouble) => (this.trouble = trouble));
  }

  async #readChoices() {
    this.choices = (await this.#attempt(this.gateway.insist("Join.Choose", {}))) ?? this.choices;
    redraw();
  }

  /** @returns {Promise<import("../core/gateway.js").Some<Net.Application> | string>} or what is still missing */
  async #wanted() {
    const { way, file, wish: { runner, name, numbers } } = this;
    const most = this.choices?.import_bytes ?? 0;
    if (way === "pick") return runner ? { runner } : "Tap the runner that you want to play.";
    if (way === "make") return { name, numbers, pattern: this.pattern?.id };
    if (!file) return "Choose your runner's file.";
    if (file.size > most) return `The file may have ${most.toLocaleString("en")} bytes at most. The GM can import it.`;
    return base64(file).then((content) => ({ file: { name: file.name, content } }), () => "That file cannot be read. Choose it again.");
  }

  async ask() {
    [this.busy, this.trouble] = [true, ""];
    const [wanted, ticket] = [await this.#wanted(), freshId()];
    if (typeof wanted === "string") this.trouble = wanted;
    else if (await this.#attempt(this.gateway.insist("Join.Ask", { ...wanted, ticket, player: this.wish.player }))) this.#hold(ticket);
    this.busy = false;
    this.#wait();
  }

  /** @param {string} ticket */
  #hold(ticket) {
    this.ticket = ticket;
    remember("ticket", ticket);
  }

  async #wait() {
    const { ticket } = this;
    while (ticket && ticket === this.ticket) {
      let trouble = "The GM has turned your request down.";
      const verdict = await attempt(this.gateway.insist("Join.Wait", { text: ticket }), (why) => (trouble = why));
      if (verdict?.invitation) return location.replace(new URL(verdict.invitation.link).hash);
      if (verdict?.state === "WAITING" || ticket !== this.ticket) continue;
      this.trouble = trouble;
      this.#hold("");
      this.#readChoices();
    }
    return redraw();
  }

  async withdraw() {
    const text = this.ticket;
    this.#hold("");
    await this.#attempt(this.gateway.insist("Join.Withdraw", { text }));
  }
}
