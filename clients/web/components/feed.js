// The events that a seat has been told, with each roll laid out in its parts.

import { h, memo } from "../core/dom.js";
import { icon } from "./icons.js";

const KEPT = 300;
/** @type {Record<string, string>} */
const ICONS = {
  roll: "die", chat: "chat", jacked_in: "plug", jacked_out: "plug", hop: "LDL", file_copied: "FILE", file_given: "FILE",
  packet_hop: "PACKET", packet_delivered: "PACKET", trace_started: "trace", trace_hop: "trace", trace_ended: "trace",
  popup_opened: "FORT", popup_closed: "FORT", remote: "REMOTE", wounded: "bolt", died: "ICE", gm: "edit", refused: "close",
  attack: "bolt", derezzed: "PROGRAM", program_up: "shield", steered: "PROGRAM", opened: "GATE", unlocked: "GATE", spotted: "SYSOP", overlooked: "SYSOP", damaged: "bolt",
  alarm: "alarm", route: "LDL", plan: "LDL", whisper: "chat", file_read: "FILE", rewound: "rewind",
  away: "leave", returned: "RUNNER",
};

/** @param {Net.Roll} roll */
function parts(roll) {
  return h("span.roll", {},
    roll.parts.map(({ label, value }) => h("span.part", { class: { die: /^d\d+$/.test(label) } }, h("b", {}, value), h("small", {}, label))),
    h("span.total", {}, `= ${roll.total}`, roll.needs && h("small", {}, ` needs ${roll.needs}`)),
    roll.success !== undefined && h("span.verdict", { class: { failed: !roll.success } }, icon(roll.success ? "check" : "close"), roll.success ? "success" : "failure"),
    roll.typed && h("span.tag", {}, "real dice"),
    roll.fixed && h("span.tag", {}, "fixed"));
}

/** A roll's text up to its sum, which is drawn in its place. @param {Net.Event} event */
function words({ text, roll }) {
  const sum = roll?.parts.length ? text.lastIndexOf(`: ${roll.parts[0].label} ${roll.parts[0].value}`) : -1;
  return sum > 0 ? text.slice(0, sum) : text;
}

/** Whether an event is news at a glance. A roll that decides nothing by itself is not. @param {Net.Event} event */
export const isNews = ({ roll, routine, loud }) => loud || (roll ? roll.success !== undefined : !routine);

const isAny = () => true;

export class Feed {
  /** @type {(Net.Event & {key: number})[]} */
  events = [];
  #serial = 0;

  /** @param {Net.Event[]} events @param {boolean} afresh */
  add(events, afresh) {
    const fresh = events.filter((event) => !event.echo).map((event) => ({ ...event, key: ++this.#serial }));
    if (afresh || fresh.length) this.events = [...(afresh ? [] : this.events), ...fresh].slice(-KEPT);
  }

  /** The newest is at the bottom, where the list stays scrolled to. @param {number} [count] @param {(event: Net.Event) => boolean} [wanted] */
  list(count = KEPT, wanted = isAny) {
    return h("div.feed", { role: "log", tabindex: 0, "aria-label": "Events" }, memo("ol", {}, [this.events, count, wanted], () => this.events.filter(wanted).slice(-count).map((event) =>
      h("li", { key: event.key, "data-kind": event.kind, class: { loud: event.loud } },
        icon(ICONS[event.kind] ?? (event.kind.startsWith("packet_") ? "PACKET" : event.loud ? "alarm" : "next")),
        h("span.told", {}, words(event), event.roll && parts(event.roll)),
        h("small.turn", { title: "Turn" }, event.turn)))));
  }
}
