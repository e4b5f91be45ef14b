// The part of the GM's store that holds the seats, the code that players scan, and the recap.

import { attempt, notify } from "../components/notices.js";
import { Reading } from "./reading.js";
import { parties } from "./runners.js";

/** @typedef {import("../core/gateway.js").Some<Net.Seat>} Wanted */

export class Seating {
  /** The link of the seat that is shown, and its QR code. */
  shown = { link: "", rows: "" };
  /** What is chosen for an invitation. */
  role = "PLAYER";
  whose = "";
  /** The recap that is open. @type {import("../core/gateway.js").Some<Net.RecapRequest> | undefined} */
  recapOf;
  #party = "";
  #store;

  /** @param {import("./store.js").GmStore} store */
  constructor(store) {
    this.#store = store;
    this.seats = new Reading(() => store.gateway.insist("Gm.Seats", {}));
    this.code = new Reading(() => store.gateway.insist("Gm.Code", { party: this.party }));
    this.recap = new Reading(() => store.gateway.insist("Gm.Recap", this.recapOf ?? {}));
  }

  /** Whose code is shown. */
  get party() {
    const known = parties(this.#store.status?.runners ?? []);
    return known.includes(this.#party) ? this.#party : (known[0] ?? "");
  }

  set party(party) {
    this.#party = party;
    this.code.forget();
    this.#store.keepUp();
  }

  /** @param {boolean} open */
  async takeRequests(open) {
    await attempt(this.#store.gateway.insist("Gm.Code", { open }));
    await this.code.refresh();
  }

  /** @param {Net.SeatRequest} request @param {boolean} agree */
  async decide({ number, player }, agree) {
    if (await attempt(this.#store.gateway.insist("Gm.Decide", { number, agree })) && agree) notify(`${player} has a seat.`, "done");
    await this.seats.refresh();
  }

  /** Asking again for a seat changes only what `wanted` names. @param {Wanted} wanted */
  async invite(wanted) {
    const invitation = await attempt(this.#store.gateway.insist("Gm.Invite", wanted));
    await this.seats.refresh();
    return invitation;
  }

  /** @param {string} link or nothing, to show none */
  async show(link) {
    const code = link ? await attempt(this.#store.gateway.call("Gateway.Code", { text: link })) : undefined;
    this.shown = { link: code ? link : "", rows: code?.text ?? "" };
  }

  /** In a window of its own, which can be dragged to a TV. A browser allows one only straight after a tap. @param {string} party */
  async openTable(party) {
    const tv = window.open();
    const link = (await this.invite({ role: "SPECTATOR", party }))?.link;
    if (!link) tv?.close();
    else if (tv) Object.assign(tv, { opener: null, location: link });
    else this.#store.go({ tab: "seats" });
  }

  /** @param {Seating["recapOf"]} request */
  openRecap(request) {
    this.recapOf = request;
    this.recap.forget();
    this.#store.keepUp();
  }
}
