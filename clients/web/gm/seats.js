// Seats, with the link and the QR code of each, and the recap of a run.

import { button, download, field, form, panel, select, tags } from "../components/controls.js";
import { confirmed, reader } from "../components/dialog.js";
import { h } from "../core/dom.js";
import { icon } from "../components/icons.js";
import { attempt } from "../components/notices.js";
import { parties, partyName } from "./runners.js";

/** @typedef {import("./store.js").GmStore} GmStore */

const ROLES = [["PLAYER", "Player"], ["PILOT", "Pilot of a program"], ["SPECTATOR", "Table screen"]];
/** @type {Record<string, string>} */
const ICONS = { PLAYER: "RUNNER", PILOT: "PROGRAM", SPECTATOR: "TERMINAL", GM: "SYSOP" };
const OF_PARTY = "party:"; // with its id, it tells a party from a runner in one list
const QUIET_ZONE = 4;

/** @param {string[]} rows */
function qrCode(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const dark = rows.flatMap((row, y) => [...row].map((mark, x) => (mark === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  return h("svg.qr", { viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`, role: "img", "aria-label": "QR code of the link" }, h("path", { d: dark.join("") }));
}

/** @param {GmStore} store @param {string} link */
async function show(store, link) {
  const code = link === store.seating.link ? undefined : await attempt(store.gateway.call("Gateway.Code", { text: link }));
  Object.assign(store.seating, { link: code ? link : "", code: code?.text.split("\n") ?? [] });
}

/** @param {GmStore} store @param {Record<string, string>} fields */
async function invite(store, { runner, program, party, real_dice }) {
  const seat = { role: /** @type {Net.Seat["role"]} */ (store.seating.role), runner, program, party, real_dice: Boolean(real_dice) };
  const invitation = await attempt(store.gateway.call("Gm.Invite", seat));
  store.seating.link = "";
  if (invitation) await Promise.all([store.readSeats(), show(store, invitation.link)]);
}

/** @param {GmStore} store @param {Net.Seat} seat @param {string} name */
async function revoke(store, { id }, name) {
  if (!(await confirmed(`Revoke the seat of ${name}?`, "Revoke it", "Its link will stop working."))) return;
  store.seating.seats = (await attempt(store.gateway.call("Gm.Revoke", { id })))?.seats ?? store.seating.seats;
}

/** @param {GmStore} store @param {Record<string, string>} fields */
async function write(store, { run, pressed }) {
  const subject = run.startsWith(OF_PARTY) ? { party: run.slice(OF_PARTY.length) } : { runner: run };
  const reply = await attempt(store.gateway.call("Gm.Recap", { ...subject, for_gm: pressed === "gm" }));
  if (reply) store.seating.recap = { name: `recap-${pressed}.md`, text: reply.text };
}

/** @param {GmStore} store @param {Net.Invitation} invitation */
function seatRow(store, { seat, link, invite: forTerminal }) {
  if (!seat) return null;
  const kind = ROLES.find(([value]) => value === seat.role)?.[1] ?? "GM";
  const name = store.status?.runners.find((runner) => runner.id === seat.runner)?.name ?? kind;
  const watched = seat.role === "SPECTATOR" && (seat.party || parties(store.status?.runners ?? []).length > 1) ? partyName(seat.party) : "";
  return h("li.seat", { key: seat.id, "data-seat": seat.id },
    icon(ICONS[seat.role]),
    h("div.who", {}, h("b", {}, name), tags([`seat ${seat.id}`, watched, seat.program && `steers ${seat.program}`, seat.real_dice ? "real dice" : ""].filter(Boolean))),
    button("Link", () => show(store, link), { "aria-pressed": store.seating.link === link }),
    seat.id !== store.gateway.entrance?.seat?.id && button("Revoke", () => revoke(store, seat, name)),
    store.seating.link === link && h("div.invitation", {},
      qrCode(store.seating.code),
      h("a", { href: link, target: "_blank" }, link),
      seat.runner && h("small", {}, "In a terminal: ", h("code", {}, `netd play ${forTerminal}`))));
}

/** @param {GmStore} store @param {Net.NetStatus} status */
export function seatPanels(store, { runners }) {
  const { seats, role, whose, recap } = store.seating;
  const names = runners.map(({ id, name }) => [id, name]);
  const groups = parties(runners);
  const lastRuns = groups.map((party) => [OF_PARTY + party, groups.length > 1 ? `${partyName(party)}: the last run` : "The party's last run"]);
  const chosen = runners.find((runner) => runner.id === whose) ?? runners[0];
  const programs = chosen?.steerable.map((id) => [id]) ?? [];
  const nothingToSteer = role === "PILOT" && !programs.length;
  return [
    panel("Seats", h("ul.seats", {}, seats.map((seat) => seatRow(store, seat)))),
    panel("Invite", form(".fields", (fields) => invite(store, fields),
      field("As", select("role", "Role", ROLES, { value: role, onchange: (/** @type {any} */ event) => (store.seating.role = event.target.value) })),
      ["PLAYER", "PILOT"].includes(role) && field("Runner", select("runner", "Runner", names, { onchange: (/** @type {any} */ event) => (store.seating.whose = event.target.value) })),
      role === "SPECTATOR" && groups.some(Boolean) && field("Party", select("party", "Party", groups.map((party) => [party, partyName(party)]))),
      role === "PILOT" && !nothingToSteer && field("Program", select("program", "Program", programs)),
      nothingToSteer && h("p.dim", {}, "They have loaded no program that can be steered."),
      role === "PLAYER" && h("label.check", {}, h("input", { type: "checkbox", name: "real_dice" }), "May type in real dice"),
      h("button.primary", { disabled: nothingToSteer }, "Invite"))),
    panel("Recap",
      form(".fields", (fields) => write(store, fields),
        h("div.whole", {}, select("run", "Whose run", [...lastRuns, ...names])),
        h("button", { value: "players" }, "For the players"),
        h("button", { value: "gm" }, "For the GM")),
      recap.text && reader("Recap", recap.text, () => (recap.text = ""), button("Save as Markdown", () => download(recap.name, recap.text)))),
  ];
}
