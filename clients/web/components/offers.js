// The orders on offer, as buttons that say what each costs and risks. One with a blank opens a form for it.

import { h } from "../core/dom.js";
import { recall, remember } from "../core/memory.js";
import { grouped } from "../maps/board.js";
import { control, filled, isFilled, partsOf } from "./blanks.js";
import { button, fold, form, select, tags } from "./controls.js";
import { confirmed, dialog } from "./dialog.js";
import { icon } from "./icons.js";
import { caution, figures, sum } from "./prices.js";

const MOST_BUTTONS = 21; // the faces of a twenty-sided die, and "auto"
const UNFOLDED = 3;

/** @type {Record<Net.Offer["purpose"], string>} */
const INTENT_ICONS = {
  NONE: "next", PREPARE: "shield", JACK_IN: "plug", TRAVEL: "LDL", EXPLORE: "SYSOP", BREACH: "GATE", FIGHT: "bolt",
  TAKE: "FILE", RETAKE: "FILE", OPERATE: "REMOTE", LEAVE: "leave", JACK_OUT: "plug", WAIT: "clock", WATCH: "PACKET",
  ACCEPT: "check", JOB: "job", DELIVER: "check", OUTFIT: "CPU", RESTOCK: "shop", RECOVER: "clock",
};

/** @param {Net.Offer} offer */
const identity = (offer) => `${offer.line} <${offer.blank?.name ?? ""}>`;

/** What cannot be undone comes last, so that it never moves into the place of what has become impossible. @param {Net.Offer} offer */
const rank = ({ reason, confirm }) => (reason ? 1 : confirm ? 2 : 0);

/** The words with which all these labels begin, or else their verb. @param {string} verb @param {Net.Offer[]} offers */
function heading(verb, offers) {
  const [first, ...rest] = offers.map((offer) => offer.label.split(" "));
  const differs = first.findIndex((word, place) => rest.some((words) => words[place] !== word));
  return differs > 0 ? `${first.slice(0, differs).join(" ").replace(/:$/, "")}…` : verb.replaceAll("-", " ");
}

/** Whether the hint means this offer, with its blank or with that filled in. @param {Net.Scene | undefined} scene @param {Pick<Net.Offer, "line" | "blank">} offer */
export function isHinted(scene, { line, blank }) {
  if (!scene?.hint_offer) return false;
  return blank ? Boolean(scene.hint_value) && line === scene.hint_offer : line === `${scene.hint_offer} ${scene.hint_value}`.trim();
}

export class Offers {
  /** Which offer's blank is being filled. */
  open = "";
  /** What has been put into the form that was last opened. @type {{of: string, values: string[]}} */
  #draft = recall("blank", { of: "", values: [] });
  /** One for each part of that form. @type {import("../core/store.js").Search[]} */
  #searches = [];
  #seat;

  /**
   * @param {(line: string, label: string) => Promise<boolean>} give says whether the order was taken
   * @param {{view: () => Net.View | undefined, show: (open: string) => void}} [seat] for a player, whose forms open in
   *   a dialog. Its `view` has the purse and the hint, and `show` is told which form is open.
   */
  constructor(give, seat) {
    this.give = give;
    this.#seat = seat;
  }

  get currency() {
    return this.#seat?.view()?.currency ?? "";
  }

  /** @param {Pick<Net.Offer, "line" | "blank">} offer */
  isLit(offer) {
    return !offer.blank && isHinted(this.#seat?.view()?.scene, offer);
  }

  /** The offer among these whose blank is being filled. @param {Net.Offer[]} offers */
  opened(offers) {
    return offers.find((offer) => identity(offer) === this.open && !(this.#seat && offer.group === "TYPED"));
  }

  close() {
    this.open = "";
    this.#seat?.show("");
  }

  /** @param {string} line @param {string} [label] */
  async send(line, label = line) {
    const { open } = this;
    const taken = await this.give(line, label);
    if (taken && open && this.open === open) {
      this.#keep("", []);
      this.close();
    }
    return taken;
  }

  /** Gives the order of an offer that has no blank, once the player has agreed to what cannot be undone. @param {Net.Offer} offer */
  async take(offer) {
    const [note, aside] = [caution(offer), figures(offer, this.currency)];
    const terms = (note || aside || !offer.confirm.includes(offer.label)) && h("p.terms", {}, h("span.words", {}, offer.label, note), aside);
    return (!offer.confirm || (await confirmed(offer.confirm, "Go ahead", terms))) && this.send(offer.line, offer.label);
  }

  /** @param {string} of @param {string[]} values */
  #keep(of, values) {
    remember("blank", (this.#draft = { of, values }));
  }

  /** @param {Net.Offer} offer @param {Net.Blank} blank */
  #toggle(offer, blank) {
    const name = identity(offer);
    if (this.open === name) return this.close();
    // Words that were written are kept. Anything else starts afresh, since the game may have moved on.
    if (this.#draft.of !== name || !partsOf(blank).some((part) => part.form === "TEXT")) this.#keep(name, []);
    this.#searches = [];
    if (blank.kind !== "SQUARE") this.#seat?.show(name);
    return (this.open = name);
  }

  /** Those with a `reason` are shown, and cannot be pressed. @param {Net.Offer[]} offers @param {(offer: Net.Offer) => boolean} [divert] may deal with a tap in its own way */
  list(offers, divert) {
    return offers.length > 0 && h("div.offers", {}, [...offers].sort((a, b) => rank(a) - rank(b)).map((offer) => {
      const { blank, label, reason, facts } = offer;
      const open = blank && identity(offer) === this.open && (!this.#seat || blank.kind === "SQUARE");
      const press = () => divert?.(offer) || (blank ? this.#toggle(offer, blank) : this.take(offer));
      const [lit, aside, note] = [!reason && this.isLit(offer), figures(offer, this.currency), caution(offer)];
      const wide = open || lit || note || offer.confirm || facts.length > 0 || offer.price || label.length > (aside ? 11 : 17);
      return h("div.offer", { key: identity(offer), class: { open, wide } },
        button([icon(reason ? "close" : offer.confirm ? "alarm" : INTENT_ICONS[offer.purpose]), h("span.words", {}, label, blank && "…", tags(facts), note), aside], press, {
          class: { [offer.purpose]: !reason, lit, grave: offer.confirm && !reason }, disabled: Boolean(reason),
          "data-line": offer.line, "data-blank": blank?.form, "aria-expanded": blank && Boolean(open),
        }),
        open && this.#form(offer, blank, "Go"));
    }));
  }

  /**
   * Likewise, but a verb with many offers is folded away.
   * @param {Net.Offer[]} offers @param {Net.Verb[]} verbs whose help is shown @param {(offer: Net.Offer) => boolean} [divert]
   */
  folded(offers, verbs, divert) {
    const groups = [...grouped(offers, (offer) => offer.line.split(" ")[0])];
    const isFolded = (/** @type {Net.Offer[]} */ group) => group.length > UNFOLDED && !group.some((offer) => this.isLit(offer));
    return [
      this.list(groups.flatMap(([, group]) => (isFolded(group) ? [] : group)), divert),
      groups.filter(([, group]) => isFolded(group)).map(([word, group]) =>
        fold(heading(word, group), group.length, h("p", {}, verbs.find((verb) => verb.word === word)?.help), this.list(group, divert))),
    ];
  }

  /** A player's open form, to draw once over the screen. @param {Net.Offer[]} offers */
  dialog(offers) {
    const offer = this.opened(offers);
    return offer?.blank && offer.blank.kind !== "SQUARE" && dialog(offer.label, () => this.close(), this.#form(offer, offer.blank));
  }

  /** @param {Net.Offer} offer @param {Net.Blank} blank @param {string} [verb] on its button, in place of the offer's label */
  #form(offer, blank, verb) {
    const [name, parts, view, { currency }] = [identity(offer), partsOf(blank), this.#seat?.view(), this];
    const hinted = isHinted(view?.scene, offer) ? view?.scene?.hint_value : undefined;
    const values = parts.map((part, index) => (this.#draft.of === name ? this.#draft.values[index] : undefined) ?? hinted ?? part.preset);
    const whole = filled(offer, values);
    const ready = parts.every((part, index) => isFilled(part, values[index]));
    const costs = whole.price || parts.some((part) => part.price || part.details.some((each) => each.price));
    return form(".blank", () => ready && this.take(whole),
      h("div.parts", { class: { searched: this.#searches.some(({ text, kind }) => text || kind) } }, parts.map((part, index) => h("div.part-of", { key: index }, control(part, {
        value: values[index], currency, focus: index === 0, search: (this.#searches[index] ??= { text: "", kind: "" }),
        set: (value) => this.#keep(name, values.map((each, place) => (place === index ? value : each))),
      })))),
      h("div.upshot", {},
        caution(whole),
        costs && view?.money !== undefined && h("small", {}, `You have ${sum(view.money, currency)}.`),
        h("button.primary.go", { disabled: !ready }, h("span", {}, verb ?? whole.label), figures(whole, currency))));
  }
}

/** @param {Net.Question} question @param {(answer: string) => unknown} answer @param {(choice: string) => string} [word] for each choice */
export const questionCard = (question, answer, word = String) =>
  h("section.question", { key: question.id, role: "alertdialog", "aria-label": question.text },
    h("p", {}, icon("alarm"), question.text),
    question.choices.length > MOST_BUTTONS
      ? form(".row", ({ value }) => answer(value),
        select("value", "Answer", question.choices.map((choice) => [choice, word(choice)]), { value: question.default }), h("button.primary", {}, "Answer"))
      : h("div.choices", {}, question.choices.map((choice) =>
        button(word(choice), () => answer(choice), { class: { primary: choice === question.default } }))));
