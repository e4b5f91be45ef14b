// The WebSocket to netd: calls, the changes that it pushes, and finding the way back when the connection drops.

import { redraw } from "./dom.js";
import { spendTap } from "./taps.js";

/** @typedef {keyof Net.Rpcs} Rpc */
/** @template T @typedef {{[Field in keyof T]?: Some<T[Field]>}} Some */

const KEY_REFUSED = 4401;
const RETRY_MS = 700;
const SILENCE_MS = 35_000; // netd says something at least every 30 s, so a longer silence is a dead socket

export class Fault extends Error {
  /** @param {string} code a gRPC status @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

export const pauseToRetry = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/** Whether a call that has failed is worth making again. @param {unknown} error */
export const isPassing = (error) => error instanceof Fault && ["UNAVAILABLE", "DEADLINE_EXCEEDED"].includes(error.code);

/** Marks a request, so that it is applied once however often it is sent. randomUUID needs HTTPS, which a LAN lacks. */
export const freshId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Applies a patch. In one for a list, [start, end] stands for that slice of the old list.
 * @param {any} old @param {any} patch @returns {any}
 */
function patched(old, patch) {
  if (Array.isArray(patch)) return patch.flatMap((piece) => (Array.isArray(piece) ? old.slice(...piece) : [piece]));
  if (typeof patch !== "object") return patch;
  const fresh = { ...old };
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete fresh[key];
    else fresh[key] = patched(old?.[key], value);
  }
  return fresh;
}

/** One message from its parts. Their lists are joined, and otherwise a later part wins. @param {any[]} parts */
function merged(parts) {
  /** @type {any} */
  const whole = {};
  for (const [key, value] of parts.flatMap(Object.entries)) whole[key] = Array.isArray(value) ? [...(whole[key] ?? []), ...value] : value;
  return whole;
}

export class Gateway {
  /** @type {Net.Entrance | undefined} */
  entrance;
  /** Why the screen is not live, if it is not. */
  trouble = "";
  refused = false;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, {resolve: (reply: any) => void, push?: (update: any) => void, reject: (fault: Fault) => void}>} */
  #calls = new Map();
  #serial = 0;
  #heard = Date.now();
  #entered = false;
  #key;
  #onNewEra;

  /** @param {string} key @param {() => void} onNewEra called when the GM has undone or redone something */
  constructor(key, onNewEra) {
    this.#key = key;
    this.#onNewEra = onNewEra;
    this.#connect();
    setInterval(() => Date.now() - this.#heard > SILENCE_MS && this.#drop(), 2000);
    let hiddenAt = 0;
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) hiddenAt = Date.now();
      else if (Date.now() - hiddenAt > 5000 && this.#heard < hiddenAt + 5000) this.#drop();
    });
  }

  get connected() {
    return this.#entered;
  }

  #connect() {
    const socket = (this.#socket = new WebSocket(new URL("socket", location.href.replace(/^http/, "ws"))));
    this.#heard = Date.now();
    socket.onopen = () => socket.send(JSON.stringify({ key: this.#key }));
    socket.onclose = ({ code }) => {
      this.refused ||= code === KEY_REFUSED;
      this.#drop();
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      const { entrance, id, reply, code, error } = message;
      this.#heard = Date.now();
      redraw();
      if ("cursor" in message) return this.#calls.get(id)?.push?.(message);
      if (entrance) [this.entrance, this.#entered, this.trouble] = [entrance, true, ""];
      else if (reply) this.#calls.get(id)?.resolve(reply);
      else this.#calls.get(id)?.reject(new Fault(code, error));
      return this.#calls.delete(id);
    };
  }

  #drop() {
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
    this.#entered = false;
    this.trouble = "Carrier lost. Dialling again…";
    const fault = new Fault("UNAVAILABLE", "The connection dropped. Check whether that took effect.");
    for (const call of this.#calls.values()) call.reject(fault);
    this.#calls.clear();
    if (!this.refused) setTimeout(() => this.#connect(), RETRY_MS);
    redraw();
  }

  /**
   * @template {Rpc} R @param {R} rpc @param {Some<Net.Rpcs[R][0]>} request
   * @returns {Promise<Net.Rpcs[R][1]>}
   */
  call(rpc, request) {
    return this.#send(rpc, request);
  }

  /** @param {string} rpc @param {object} request @param {(update: any) => void} [push] @returns {Promise<any>} */
  #send(rpc, request, push) {
    return new Promise((resolve, reject) => {
      if (!this.#entered) throw new Fault("UNAVAILABLE", "Not connected to the Net.");
      this.#calls.set(++this.#serial, { resolve, push, reject });
      this.#socket?.send(JSON.stringify({ id: this.#serial, rpc, request, brief: rpc.endsWith(".Order") }));
    });
  }

  /**
   * Calls until there is an answer. Only for requests that do no harm when repeated.
   * @template {Rpc} R @param {R} rpc @param {Some<Net.Rpcs[R][0]>} request
   * @returns {Promise<Net.Rpcs[R][1]>}
   */
  async insist(rpc, request) {
    for (;;) {
      try {
        return await this.call(rpc, request);
      } catch (error) {
        if (!isPassing(error) || this.refused) throw error;
        await pauseToRetry();
      }
    }
  }

  /**
   * Asks for a change until there is an answer. Every copy of the request has the same id, so it is made once, and a
   * second tap on the heels of the one that asked for it is dropped.
   * @template {Rpc} R @param {R} rpc @param {Some<Net.Rpcs[R][0]>} request
   */
  change(rpc, request) {
    spendTap();
    return this.insist(rpc, { ...request, id: freshId() });
  }

  /**
   * Hands `take` this seat's screen at each change, for as long as the seat lasts. It has only the new events, and
   * `afresh` says that earlier ones no longer count.
   * @template {Net.View | Net.Party | Net.NetStatus} Shown @param {(shown: Shown, afresh: boolean) => void} take
   */
  async follow(take) {
    /** @type {{after?: number, era?: number}} */
    let bookmark = {};
    while (!this.refused) {
      let known = {};
      try {
        await this.#send("Gateway.Follow", bookmark, ({ parts = {}, events = [], cursor, afresh = false }) => {
          known = patched(known, parts);
          const shown = { ...merged(Object.values(known)), events, cursor: String(cursor) };
          if (shown.era !== (bookmark.era ?? shown.era)) this.#onNewEra();
          [bookmark, this.trouble] = [{ after: cursor, era: shown.era }, ""];
          take(shown, afresh);
        });
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        this.refused ||= error.code === "UNAUTHENTICATED";
        if (this.#entered) this.trouble = error.message;
        redraw();
        await pauseToRetry();
      }
    }
  }
}
