// The code that players scan to ask for a seat, and their requests.

import { joinCode } from "../components/code.js";
import { button, panel, select } from "../components/controls.js";
import { confirmed } from "../components/dialog.js";
import { icon } from "../components/icons.js";
import { h } from "../core/dom.js";
import { parties, partyName } from "./runners.js";

/** @typedef {import("./store.js").GmStore} GmStore */

/** @param {GmStore} store @param {Net.SeatRequest} request */
export const requestCard = ({ seating }, request) => h("section.question.request", { key: request.number, "aria-label": request.text },
  h("div", {}, h("p", {}, icon("RUNNER"), " ", h("b", {}, request.text)), request.facts.map((fact) => h("p.dim", {}, fact))),
  h("div.choices", {},
    button("Agree", () => seating.decide(request, true), { class: { primary: true } }),
    button("Turn down", () => seating.decide(request, false))));

/** @param {GmStore} store @param {Net.NetStatus} status */
export function codePanel({ seating }, { runners }) {
  const [code, known] = [seating.code.value, parties(runners)];
  const close = async () => (await confirmed("Stop taking requests?", "Stop taking them",
    "Every party's code stops working, and requests that wait are turned down. Players keep the seats that they have.")) && seating.takeRequests(false);
  return panel("Let players join",
    known.length > 1 && select("party", "Party to join", known.map((party) => [party, partyName(party)]),
      { value: seating.party, onchange: (/** @type {any} */ event) => (seating.party = event.target.value) }),
    joinCode(code),
    code && h("p.dim", {}, code.link ? "The TV shows this code while nobody is jacked in. It gives a player nothing until you agree." : "Nobody can ask for a seat."),
    code?.link && h("a", { href: code.link, target: "_blank" }, code.link),
    h("div.choices", {},
      button("Open the table's screen", () => seating.openTable(seating.party)),
      code && (code.link ? button("Stop taking requests", close, { key: "close" }) : button("Take requests, with a new code", () => seating.takeRequests(true)))));
}
