// The WebSocket to netd: calls, long polls, and finding the way back when the connection drops.

import { redraw } from "./dom.js";

/** @typedef {keyof Net.Rpcs} Rpc */
/** @template T @typedef {{[Field in keyof T]?: Some<T[Field]>}} Some */

const KEY_REFUSED = 4401;
const RETRY_MS = 700;
const SILENCE_MS = 30_000; // a long poll is answered within 20 s, so a longer silence is a dead socket
const BACKLOG = 200; // so many events at once may be only the first page of them
const BREATH_MS = 60; // between polls, so that a busy Net cannot swamp a phone

export class Fault extends Error {
  /** @param {string} code a gRPC status @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {unknown} error */
const passing = (error) => error instanceof Fault && ["UNAVAILABLE", "DEADLINE_EXCEEDED"].includes(error.code);

/** Marks an order, so that it is applied once however often it is sent. randomUUID needs HTTPS, which a LAN lacks. */
export const freshId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Gateway {
  /** @type {Net.Entrance | undefined} */
  entrance;
  /** Why the screen is not live, if it is not. */
  trouble = "";
  refused = false;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, {resolve: (reply: any) => void, reject: (fault: Fault) => void}>} */
  #calls = new Map();
  #serial = 0;
  #heard = Date.now();
  #entered = false;
  #key;

  /** @param {string} key */
  constructor(key) {
    this.#key = key;
    this.#connect();
    setInterval(() => Date.now() - this.#heard > SILENCE_MS && this.#drop(), 2000);
    let hiddenAt = 0;
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) hiddenAt = Date.now();
      else if (Date.now() - hiddenAt > 5000 && this.#heard < hiddenAt + 5000) this.#drop();
    });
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
      const { entrance, id, reply, code, error } = JSON.parse(data);
      this.#heard = Date.now();
      if (entrance) [this.entrance, this.#entered] = [entrance, true];
      else if (reply) this.#calls.get(id)?.resolve(reply);
      else this.#calls.get(id)?.reject(new Fault(code, error));
      this.#calls.delete(id);
      redraw();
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
    return new Promise((resolve, reject) => {
      if (!this.#entered) throw new Fault("UNAVAILABLE", "Not connected to the Net.");
      this.#calls.set(++this.#serial, { resolve, reject });
      this.#socket?.send(JSON.stringify({ id: this.#serial, rpc, request }));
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
        if (!passing(error) || this.refused) throw error;
        await pause(RETRY_MS);
      }
    }
  }

  /**
   * Hands `take` each change, for as long as the seat lasts. `afresh` says that earlier events no longer count.
   * @template {"Play.Look" | "Lobby.Watch" | "Gm.Status"} R
   * @param {R} rpc @param {(reply: Net.Rpcs[R][1], afresh: boolean) => void} take
   */
  async follow(rpc, take) {
    let [after, stamp, era] = ["-1", "", -1];
    while (!this.refused) {
      try {
        /** @type {Some<Net.LookRequest>} */
        const look = { after, stamp, until: stamp ? "CHANGED" : "NOW", chart: true };
        const reply = await this.call(rpc, /** @type {Some<Net.Rpcs[R][0]>} */ (look));
        if (reply.era !== era && after !== "-1") {
          [after, stamp] = ["-1", ""];
          continue;
        }
        this.trouble = "";
        take(reply, after === "-1");
        [after, stamp, era] = [reply.cursor, reply.events.length > BACKLOG ? "" : reply.stamp, reply.era];
        redraw();
        await pause(BREATH_MS);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        this.refused ||= error.code === "UNAUTHENTICATED";
        if (this.#entered) this.trouble = error.message;
        stamp = "";
        redraw();
        await pause(RETRY_MS);
      }
    }
  }
}
