// The events that a seat has been told: a sentence for each outcome, with the rolls that decided it folded beneath.

import { h, memo } from "../core/dom.js";
import { button } from "./controls.js";
import { icon } from "./icons.js";

/** @typedef {Net.Event & {key: number, rolls: Net.Event[]}} Entry */

const KEPT = 300;
/** @type {Record<string, string>} */
const ICONS = {
  roll: "die", chat: "chat", jacked_in: "plug", jacked_out: "plug", hop: "LDL", file_copied: "FILE", file_given: "FILE",
  packet_hop: "PACKET", packet_delivered: "PACKET", trace_started: "trace", trace_hop: "trace", trace_ended: "trace",
  popup_opened: "FORT", popup_closed: "FORT", remote: "REMOTE", wounded: "bolt", died: "ICE", gm: "edit", refused: "close",
  attack: "bolt", derezzed: "PROGRAM", program_up: "shield", steered: "PROGRAM", opened: "GATE", unlocked: "GATE", spotted: "SYSOP", overlooked: "SYSOP", damaged: "bolt",
  alarm: "alarm", route: "LDL", plan: "LDL", whisper: "chat", file_read: "FILE", rewound: "rewind",
  run_summary: "list", stopped: "pause", mail_received: "mail", mail_sent: "mail", mail_read: "mail", news: "posts", fenced: "coin", money_moved: "coin",
  job_news: "job", job_accepted: "job", job_progress: "job", job_done: "job", job_failed: "job",
  away: "leave", returned: "RUNNER",
};

/** @param {Net.Roll} roll */
function parts(roll) {
  return h("span.roll", {},
    roll.parts.map(({ label, value }) => h("span.part", { class: { die: /^d\d+$/.test(label) } }, h("b", {}, value), h("small", {}, label))),
    h("span.total", {}, `= ${roll.total}`, roll.needs && h("small", {}, ` needs ${roll.needs}`)),
    roll.verdict && h(`span.verdict.${roll.tone}`, {}, roll.tone !== "NEUTRAL" && icon(roll.tone === "GOOD" ? "check" : "close"), roll.verdict),
    roll.typed && h("span.tag", {}, "real dice"),
    roll.fixed && h("span.tag", {}, "fixed"));
}

/** A roll's text up to its sum, which is drawn in its place. @param {Net.Event} event */
function words({ text, roll }) {
  const sum = roll?.parts.length ? text.lastIndexOf(`: ${roll.parts[0].label} ${roll.parts[0].value}`) : -1;
  return sum > 0 ? text.slice(0, sum) : text;
}

const HEARD = ["news", "job_news"]; // routine in the GM's log, where each runner hears the same

/** Whether an event is news at a glance. A roll that decides nothing by itself is not. @param {Net.Event} event */
export const isNews = ({ roll, routine, loud }) => loud || (roll ? roll.success !== undefined : !routine);

/** Whether it is a sentence that a player would want to have read. @param {Net.Event} event */
export const isTold = ({ roll, routine, loud, echo, kind, fold }) => !roll && !echo && (loud || !routine || fold > 0 || HEARD.includes(kind));

const isAny = () => true;

/** What an address calls an event's page. @param {Net.Event} event */
export const pageId = ({ turn, page }) => `${turn} ${page?.title}`;

/** The start of a page, for the line that opens it. @param {{title: string, text: string}} page */
function opening({ title, text }) {
  const [first] = text.split("\n");
  return `${first.startsWith(title) ? "" : `${title}: `}${first.length > 60 ? `${first.slice(0, 60)}…` : first}`;
}

/** @typedef {{rolls?: "folded" | "latest" | "none", read?: (event: Net.Event) => unknown, unseen?: boolean}} Style "latest" unfolds the last sentence's rolls. `read` opens an event's page */

/** @param {Entry} event @param {Style} style @param {boolean} last */
const line = (event, style, last) =>
  memo("li", { key: event.key, "data-kind": event.kind, class: { loud: event.loud } }, [event, style.rolls, last && style.rolls === "latest"], () => sentence(event, style, last));

/** @param {Entry} event @param {Style} style @param {boolean} last */
function sentence(event, { rolls = "folded", read }, last) {
  const { page, kind, loud, roll } = event;
  const told = page?.text && read ? opening(page) : words(event);
  const count = rolls === "none" ? 0 : event.rolls.length;
  return [
    icon(ICONS[kind] ?? (kind.startsWith("packet_") ? "PACKET" : loud ? "alarm" : "next")),
    count
      ? h("details.told", { open: rolls === "latest" && last },
        h("summary", {}, told, h("span.dice", { title: "Show the rolls" }, icon("die"), count)),
        event.rolls.map((each) => h("p.rolled", {}, words(each), each.roll && parts(each.roll))))
      : h("span.told", {}, told, roll && parts(roll)),
    page && read && button("Open", () => read(event), { class: { chip: true }, "aria-label": `Open ${page.title}` }),
    h("small.turn", { title: "Turn" }, event.turn),
  ];
}

export class Feed {
  /** @type {Entry[]} */
  events = [];
  #serial = 0;
  #lasts;

  /** @param {(event: Net.Event) => boolean} [lasts] whether an event is worth keeping after many others have come */
  constructor(lasts = () => false) {
    this.#lasts = lasts;
  }

  /** A roll stands by itself until its sentence comes. @param {Net.Event[]} events @param {boolean} afresh */
  add(events, afresh) {
    const fresh = events.filter((event) => !event.echo);
    if (!afresh && !fresh.length) return;
    let entries = afresh ? [] : [...this.events];
    for (const event of fresh) {
      const rolls = event.fold && !event.roll ? entries.filter(({ roll, fold, turn }) => roll && fold === event.fold && turn === event.turn) : [];
      if (rolls.length) entries = entries.filter((each) => !rolls.includes(each));
      entries.push({ ...event, key: ++this.#serial, rolls });
    }
    this.events = [...entries.slice(0, -KEPT).filter(this.#lasts).slice(-KEPT), ...entries.slice(-KEPT)];
  }

  /** The newest is at the bottom, where the list stays scrolled to. @param {number} [count] @param {(event: Net.Event) => boolean} [wanted] @param {Style} [style] */
  list(count = KEPT, wanted = isAny, style = {}) {
    return h("div.feed", { role: "log", tabindex: 0, "aria-label": "Events" }, memo("ol", {}, [this.events, count, wanted], () =>
      this.events.filter(wanted).slice(-count).map((event, place, all) => line(event, style, place === all.length - 1)), style));
  }
}
