// Seats, with the link and the QR code of each, and the recap of a run.

import { button, download, field, form, panel, select, tags } from "../controls.js";
import { h, redraw } from "../dom.js";
import { icon } from "../icons.js";
import { attempt } from "../notices.js";
import { parties, partyName } from "./runners.js";

const ROLES = [["PLAYER", "Player"], ["PILOT", "Pilot of a program"], ["SPECTATOR", "Table screen"]];
const ICONS = { PLAYER: "RUNNER", PILOT: "PROGRAM", SPECTATOR: "TERMINAL", GM: "SYSOP" };
const OF_PARTY = "party:"; // with its id, it tells a party from a runner in one list
const QUIET_ZONE = 4;

/** @param {string[]} rows */
function qrCode(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const dark = rows.flatMap((row, y) => [...row].map((mark, x) => (mark === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  return h("svg.qr", { viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`, role: "img", "aria-label": "QR code of the link" }, h("path", { d: dark.join("") }));
}

/** @param {import("./store.js").GmStore} store */
export function seatsTab(store) {
  const { gateway } = store;
  /** @type {Net.Invitation[]} */
  let seats = [];
  let shown = { link: "", rows: [""] };
  let role = "PLAYER";
  let whose = "";
  let recap = { name: "", text: "" };

  async function refresh() {
    seats = (await attempt(gateway.call("Gm.Seats", {})))?.seats ?? seats;
    redraw();
  }

  /** @param {string} link */
  async function show(link) {
    const code = link === shown.link ? undefined : await attempt(gateway.call("Gateway.Code", { text: link }));
    shown = { link: code ? link : "", rows: code?.text.split("\n") ?? [] };
  }

  /** @param {Record<string, string>} fields */
  async function invite({ runner, program, party, real_dice }) {
    const seat = { role: /** @type {Net.Seat["role"]} */ (role), runner, program, party, real_dice: Boolean(real_dice) };
    const invitation = await attempt(gateway.call("Gm.Invite", seat));
    shown.link = "";
    if (invitation) await Promise.all([refresh(), show(invitation.link)]);
  }

  /** @param {Net.Seat} seat @param {string} name */
  async function revoke({ id }, name) {
    if (confirm(`Revoke the seat of ${name}? Its link will stop working.`)) seats = (await attempt(gateway.call("Gm.Revoke", { id })))?.seats ?? seats;
  }

  /** @param {Record<string, string>} fields */
  async function write({ run, pressed }) {
    const subject = run.startsWith(OF_PARTY) ? { party: run.slice(OF_PARTY.length) } : { runner: run };
    const reply = await attempt(gateway.call("Gm.Recap", { ...subject, for_gm: pressed === "gm" }));
    if (reply) recap = { name: `recap-${pressed}.md`, text: reply.text };
  }

  /** @param {Net.Invitation} invitation */
  function seatRow({ seat, link, invite: forTerminal }) {
    if (!seat) return null;
    const kind = ROLES.find(([value]) => value === seat.role)?.[1] ?? "GM";
    const name = store.status?.runners.find((runner) => runner.id === seat.runner)?.name ?? kind;
    const watched = seat.role === "SPECTATOR" && (seat.party || parties(store.status?.runners ?? []).length > 1) ? partyName(seat.party) : "";
    return h("li.seat", { key: seat.id, "data-seat": seat.id },
      icon(ICONS[seat.role]),
      h("div.who", {}, h("b", {}, name), tags([`seat ${seat.id}`, watched, seat.program && `steers ${seat.program}`, seat.real_dice ? "real dice" : ""].filter(Boolean))),
      button("Link", () => show(link), { "aria-pressed": shown.link === link }),
      seat.id !== gateway.entrance?.seat?.id && button("Revoke", () => revoke(seat, name)),
      shown.link === link && h("div.invitation", {},
        qrCode(shown.rows),
        h("a", { href: link, target: "_blank" }, link),
        seat.runner && h("small", {}, "In a terminal: ", h("code", {}, `netd play ${forTerminal}`))));
  }

  return {
    refresh,
    /** @param {Net.NetStatus} status */
    draw({ runners }) {
      const names = runners.map(({ id, name }) => [id, name]);
      const groups = parties(runners);
      const lastRuns = groups.map((party) => [OF_PARTY + party, groups.length > 1 ? `${partyName(party)}: the last run` : "The party's last run"]);
      const chosen = runners.find((runner) => runner.id === whose) ?? runners.at(0);
      const programs = chosen?.steerable.map((id) => [id]) ?? [];
      const nothingToSteer = role === "PILOT" && !programs.length;
      return [
        panel("Seats", h("ul.seats", {}, seats.map(seatRow))),
        panel("Invite", form(".fields", invite,
          field("As", select("role", "Role", ROLES, { value: role, onchange: (/** @type {any} */ event) => (role = event.target.value) })),
          ["PLAYER", "PILOT"].includes(role) && field("Runner", select("runner", "Runner", names, { onchange: (/** @type {any} */ event) => (whose = event.target.value) })),
          role === "SPECTATOR" && groups.some(Boolean) && field("Party", select("party", "Party", groups.map((party) => [party, partyName(party)]))),
          role === "PILOT" && !nothingToSteer && field("Program", select("program", "Program", programs)),
          nothingToSteer && h("p.dim", {}, "They have loaded no program that can be steered."),
          role === "PLAYER" && h("label.check", {}, h("input", { type: "checkbox", name: "real_dice" }), "May type in real dice"),
          h("button.primary", { disabled: nothingToSteer }, "Invite"))),
        panel("Recap",
          form(".fields", write,
            h("div.whole", {}, select("run", "Whose run", [...lastRuns, ...names])),
            h("button", { value: "players" }, "For the players"),
            h("button", { value: "gm" }, "For the GM")),
          recap.text && [h("pre.recap", { tabindex: 0 }, recap.text), button("Save as Markdown", () => download(recap.name, recap.text))]),
      ];
    },
  };
}
