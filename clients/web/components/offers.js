// The orders on offer, as buttons. One with a blank opens a field for it.

import { button, fold, form, input, percent, select, tags } from "./controls.js";
import { h } from "../core/dom.js";
import { icon } from "./icons.js";
import { grouped } from "../maps/board.js";

const MOST_BUTTONS = 21; // the faces of a twenty-sided die, and "auto"
const UNFOLDED = 3;

/** @type {Record<Net.Offer["intent"], string>} */
const INTENT_ICONS = {
  NONE: "next", PREPARE: "shield", JACK_IN: "plug", TRAVEL: "LDL", EXPLORE: "SYSOP", BREACH: "GATE", FIGHT: "bolt",
  TAKE: "FILE", RETAKE: "FILE", OPERATE: "REMOTE", LEAVE: "leave", JACK_OUT: "plug", WAIT: "clock", WATCH: "PACKET",
  ACCEPT: "check", JOB: "list", DELIVER: "check", OUTFIT: "list", RESTOCK: "list", RECOVER: "shield",
};

/** @param {Net.Offer} offer */
const identity = (offer) => `${offer.line} <${offer.blank?.name ?? ""}>`;

/** The offer with its blank filled in. @param {Net.Offer} offer @param {string} value @param {string} label @returns {Net.Offer} */
export const filled = (offer, value, label) => ({ ...offer, line: `${offer.line} ${value}`, label, blank: undefined });

export class Offers {
  /** Which offer's blank is being filled. */
  open = "";

  /** @param {(line: string, label: string) => Promise<boolean>} give says whether the order was taken */
  constructor(give) {
    this.give = give;
  }

  /** The offer among these whose blank is being filled. @param {Net.Offer[]} offers */
  opened(offers) {
    return offers.find((offer) => identity(offer) === this.open);
  }

  /** @param {string} line @param {string} [label] */
  async send(line, label = line) {
    const { open } = this;
    const taken = await this.give(line, label);
    if (taken && this.open === open) this.open = "";
    return taken;
  }

  /** @param {Net.Offer[]} offers @param {(offer: Net.Offer) => boolean} [divert] may deal with a tap in its own way */
  list(offers, divert) {
    return offers.length > 0 && h("div.offers", {}, offers.map((offer) => {
      const open = identity(offer) === this.open;
      const press = () => divert?.(offer) || (offer.blank ? (this.open = open ? "" : identity(offer)) : this.send(offer.line, offer.label));
      const wide = open || offer.facts.length > 0 || offer.label.length > (offer.odds === undefined ? 17 : 11);
      return h("div.offer", { key: identity(offer), class: { open, wide } },
        button([
          icon(INTENT_ICONS[offer.intent]),
          h("span.words", {}, offer.label, offer.blank && "…", tags(offer.facts)),
          offer.odds !== undefined && h("span.odds", { style: `--fill:${offer.odds}`, title: "Chance of success" }, percent(offer.odds)),
        ], press, { class: { [offer.intent]: true }, "data-line": offer.line, "data-blank": offer.blank?.kind, "aria-expanded": offer.blank && open }),
        open && offer.blank && this.#blank(offer, offer.blank));
    }));
  }

  /**
   * Likewise, but a verb with many offers is folded away under its word.
   * @param {Net.Offer[]} offers @param {Net.Verb[]} verbs @param {(offer: Net.Offer) => boolean} [divert]
   */
  folded(offers, verbs, divert) {
    const groups = [...grouped(offers, (offer) => offer.line.split(" ")[0])];
    return [
      this.list(groups.flatMap(([, group]) => (group.length > UNFOLDED ? [] : group)), divert),
      groups.filter(([, group]) => group.length > UNFOLDED).map(([word, group]) =>
        fold(word, group.length, h("p", {}, verbs.find((verb) => verb.word === word)?.help), this.list(group, divert))),
    ];
  }

  /** @param {Net.Offer} offer @param {Net.Blank} blank */
  #blank({ line, label }, { name, kind, example, choices }) {
    const drawn = (/** @type {HTMLElement} */ node, /** @type {boolean} */ fresh) => fresh && kind !== "SQUARE" && node.focus();
    const placeholder = kind === "SQUARE" ? `Tap a square, or type one like ${example}` : `${name}, like: ${example}`;
    return form(".row", ({ value }) => this.send(`${line} ${value}`, `${label}: ${value}`),
      choices.length
        ? select("value", name, choices.map((choice) => [choice]), { drawn })
        : input("value", name, { drawn, placeholder, required: true, type: kind === "NUMBER" ? "number" : "text" }),
      h("button.primary", {}, "Go"));
  }
}

/** @param {Net.Question} question @param {(answer: string) => unknown} answer */
export const questionCard = (question, answer) =>
  h("section.question", { key: question.id, role: "alertdialog", "aria-label": question.text },
    h("p", {}, icon("alarm"), question.text),
    question.choices.length > MOST_BUTTONS
      ? form(".row", ({ value }) => answer(value),
        select("value", "Answer", question.choices.map((choice) => [choice]), { value: question.default }), h("button.primary", {}, "Answer"))
      : h("div.choices", {}, question.choices.map((choice) =>
        button(choice, () => answer(choice), { class: { primary: choice === question.default } }))));
