// Seats, with the link and the QR code of each, and the recap of a run.

import { qrCode } from "../components/code.js";
import { button, checkbox, download, field, form, panel, select, tags } from "../components/controls.js";
import { confirmed, reader } from "../components/dialog.js";
import { h } from "../core/dom.js";
import { icon } from "../components/icons.js";
import { attempt } from "../components/notices.js";
import { codePanel } from "./requests.js";
import { parties, partyName } from "./runners.js";

/** @typedef {import("./store.js").GmStore} GmStore */

const ROLES = [["PLAYER", "Player"], ["PILOT", "Pilot of a program"], ["SPECTATOR", "Table screen"]];
/** @type {Record<string, string>} */
const ICONS = { PLAYER: "RUNNER", PILOT: "PROGRAM", SPECTATOR: "TERMINAL", GM: "SYSOP" };
const OF_PARTY = "party:"; // with its id, it tells a party from a runner in one list

/** @param {GmStore} store @param {Record<string, string>} fields */
async function invite({ seating }, { runner, program, party }) {
  const invitation = await seating.invite({ role: /** @type {Net.Seat["role"]} */ (seating.role), runner, program, party });
  await seating.show(invitation?.link ?? "");
}

/** @param {GmStore} store @param {Net.Seat} seat @param {string} name */
async function revoke(store, { id }, name) {
  if (!(await confirmed(`Revoke the seat of ${name}?`, "Revoke it", "Its link will stop working."))) return;
  await attempt(store.gateway.call("Gm.Revoke", { id }));
  await store.seating.seats.refresh();
}

/** @param {GmStore} store @param {Net.Invitation} invitation */
function seatRow(store, { seat, link, warning, invite: forTerminal }) {
  if (!seat) return null;
  const { seating } = store;
  const kind = ROLES.find(([value]) => value === seat.role)?.[1] ?? "GM";
  const name = store.status?.runners.find((runner) => runner.id === seat.runner)?.name ?? kind;
  const watched = seat.role === "SPECTATOR" && (seat.party || parties(store.status?.runners ?? []).length > 1) ? partyName(seat.party) : "";
  const shown = seating.shown.link === link;
  return h("li.seat", { key: seat.id, "data-seat": seat.id },
    icon(ICONS[seat.role]),
    h("div.who", {}, h("b", {}, name), tags([`seat ${seat.id}`, seat.player, watched, seat.program && `steers ${seat.program}`].filter(Boolean))),
    seat.role === "PLAYER" && checkbox("Real dice", Boolean(seat.real_dice), (real_dice) => seating.invite({ runner: seat.runner, real_dice })),
    button("Link", () => seating.show(shown ? "" : link), { "aria-pressed": shown }),
    seat.id !== store.gateway.entrance?.seat?.id && button("Revoke", () => revoke(store, seat, name)),
    shown && h("div.invitation", {},
      qrCode(seating.shown.rows, "QR code of the link"),
      warning && h("p.hint", {}, warning),
      h("a", { href: link, target: "_blank" }, link),
      seat.runner && h("small", {}, "In a terminal: ", h("code", {}, `netd play ${forTerminal}`))));
}

/** The recap that is open follows the play, and so always tells of the last run as it now stands. @param {GmStore} store @param {Net.NetStatus} status */
function recapPanel({ seating }, { runners }) {
  const [groups, { recapOf, recap: { value, trouble } }] = [parties(runners), seating];
  const lastRuns = groups.map((party) => [OF_PARTY + party, groups.length > 1 ? `${partyName(party)}: the last run` : "The party's last run"]);
  const open = (/** @type {Record<string, string>} */ { run, pressed }) =>
    seating.openRecap({ ...(run?.startsWith(OF_PARTY) ? { party: run.slice(OF_PARTY.length) } : { runner: run }), for_gm: pressed === "gm" });
  const close = () => seating.openRecap(undefined);
  return panel("Recap",
    form(".fields", open,
      h("div.whole", {}, select("run", "Whose run", [...lastRuns, ...runners.map(({ id, name }) => [id, name])], { onchange: close })),
      h("button", { value: "players" }, "For the players"),
      h("button", { value: "gm" }, "For the GM")),
    trouble && h("p.dim", { role: "status" }, trouble),
    value && reader("Recap", value.text, close, button("Save as Markdown", () => download(`recap-${recapOf?.for_gm ? "gm" : "players"}.md`, value.text))));
}

/** @param {GmStore} store @param {Net.NetStatus} status */
export function seatPanels(store, status) {
  const [{ seats, role, whose }, { runners }] = [store.seating, status];
  const groups = parties(runners);
  const chosen = runners.find((runner) => runner.id === whose) ?? runners[0];
  const programs = chosen?.steerable.map((id) => [id]) ?? [];
  const nothingToSteer = role === "PILOT" && !programs.length;
  return [
    codePanel(store, status),
    panel("Seats", h("ul.seats", {}, seats.value?.seats.map((seat) => seatRow(store, seat)))),
    h("div.stack", {},
      panel("Invite", form(".fields", (fields) => invite(store, fields),
        field("As", select("role", "Role", ROLES, { value: role, onchange: (/** @type {any} */ event) => (store.seating.role = event.target.value) })),
        ["PLAYER", "PILOT"].includes(role) && field("Runner", select("runner", "Runner", runners.map(({ id, name }) => [id, name]),
          { value: chosen?.id, onchange: (/** @type {any} */ event) => (store.seating.whose = event.target.value) })),
        role === "SPECTATOR" && groups.some(Boolean) && field("Party", select("party", "Party", groups.map((party) => [party, partyName(party)]))),
        role === "PILOT" && !nothingToSteer && field("Program", select("program", "Program", programs)),
        nothingToSteer && h("p.dim", {}, "They have loaded no program that can be steered."),
        h("button.primary", { disabled: nothingToSteer }, "Invite"))),
      recapPanel(store, status)),
  ];
}
