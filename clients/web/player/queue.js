// The orders on their way to netd. They go one at a time, in the order in which they were given, and outlast a reload.
// Each keeps its id, so netd carries it out once however often it is sent.

import { button } from "../components/controls.js";
import { notify } from "../components/notices.js";
import { h, redraw } from "../core/dom.js";
import { Fault, freshId, isPassing, pauseToRetry } from "../core/gateway.js";
import { recall, remember } from "../core/memory.js";
import { spendTap } from "../core/taps.js";

/** @typedef {{text: string, label: string, question: string, dice: number[]}} Order `label` is what the player knows it as */
/** @typedef {Order & {id: string, sent?: boolean}} Waiting */

const SLOW_MS = 500; // an order that is answered sooner is never shown as waiting
const MOST = 20;

export class OrderQueue {
  /** @type {Waiting[]} */
  waiting = recall("orders", []);
  /** Whether the orders have waited long enough to be shown. */
  slow = false;
  /** @type {Map<string, (taken: boolean) => void>} */
  #givers = new Map();
  #sending = false;
  #gateway;
  #cursor;

  /** @param {import("../core/gateway.js").Gateway} gateway @param {() => string | undefined} cursor of the last event that the screen has */
  constructor(gateway, cursor) {
    this.#gateway = gateway;
    this.#cursor = cursor;
    Promise.resolve().then(() => this.#sendAll());
  }

  /** Says in the end whether the order was taken. @param {Order} order @returns {Promise<boolean>} */
  async add(order) {
    spendTap();
    if (this.waiting.length >= MOST) {
      notify(`${MOST} orders are waiting already. Cancel some, or wait for the connection.`, "refusal");
      return false;
    }
    const id = freshId();
    this.#keep([...this.waiting, { ...order, id, sent: !this.#sending && this.#gateway.connected }]);
    return new Promise((resolve) => {
      this.#givers.set(id, resolve);
      this.#sendAll();
    });
  }

  /** @param {Waiting} order */
  cancel(order) {
    spendTap();
    if (order.sent) notify(`“${order.label}” will not be sent again, but it may have arrived already. The log will show that.`, "loud");
    this.#settle(order, false);
  }

  /** @param {Waiting[]} waiting */
  #keep(waiting) {
    this.waiting = waiting;
    remember("orders", waiting);
    redraw();
  }

  /** @param {Waiting} order @param {boolean} taken */
  #settle({ id }, taken) {
    this.#keep(this.waiting.filter((each) => each.id !== id));
    this.#givers.get(id)?.(taken);
    this.#givers.delete(id);
  }

  async #sendAll() {
    if (this.#sending) return;
    this.#sending = true;
    const timer = setTimeout(() => {
      this.slow = true;
      redraw();
    }, SLOW_MS);
    while (this.waiting.length && !this.#gateway.refused) await this.#send(this.waiting[0]);
    clearTimeout(timer);
    this.#sending = this.slow = false;
  }

  /** @param {Waiting} order */
  async #send(order) {
    const { id, text, label, question, dice } = order;
    if (!order.sent && this.#gateway.connected) {
      order.sent = true;
      this.#keep(this.waiting);
    }
    let refusal;
    try {
      ({ refusal } = await this.#gateway.call("Play.Order", { id, text, question, dice, look: { until: "NOW", brief: true, after: this.#cursor() } }));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (isPassing(error)) return pauseToRetry();
      refusal = error.message;
    }
    if (refusal) notify(this.slow ? `${label}: ${refusal}` : refusal, "refusal");
    return this.#settle(order, !refusal);
  }
}

/** It floats over the top of the screen, so that no button moves when it comes or goes. @param {OrderQueue} queue */
export const queuePanel = (queue) => queue.slow && queue.waiting.length > 0 && h("section.queue", { "aria-label": "Waiting to be sent" },
  h("h2", {}, "Waiting to be sent"),
  h("ol", {}, queue.waiting.map((order) => h("li.row", { key: order.id },
    h("span.words", {}, order.label),
    button("Cancel", () => queue.cancel(order), { "aria-label": `Cancel ${order.label}` })))));
