// What a player who is not looking at the screen needs: a buzz when it is their move, and afterwards what they missed.

import { button, checkbox } from "../components/controls.js";
import { isTold } from "../components/feed.js";
import { Speaker } from "../components/sounds.js";
import { h } from "../core/dom.js";
import { keep, kept, recall, remember } from "../core/memory.js";

const GONE_MS = 60_000; // netd says something at least every 30 s, so after a longer silence the screen was off
const WATCHING_MS = 1500; // so soon after their own order, a player is still looking
const MOST_MISSED = 30;

/** @param {Net.View | undefined} view */
const isCalled = (view) => Boolean(view && (view.question || (view.due && view.jacked_in && view.pace !== "paused")));

export class Attention {
  /** The sentences that came while the screen was closed or hidden. @type {string[]} */
  missed = recall("missed", []);
  /** An iPhone's browser cannot buzz, so it chimes. That must be turned on by a tap after each load. */
  canBuzz = "vibrate" in navigator;
  buzzes = this.canBuzz && Boolean(kept("buzz", false));
  #speaker = new Speaker();
  #orderedAt = 0;

  ordered() {
    this.#orderedAt = Date.now();
  }

  /** @param {Net.View} view @param {Net.View | undefined} before */
  take(view, before) {
    if (isCalled(view) && before && !isCalled(before) && Date.now() - this.#orderedAt > WATCHING_MS) this.#buzz();
    const [name, cursor] = [`seen ${view.runner}`, Number(view.cursor)];
    const seen = kept(name, { cursor, era: view.era, at: Date.now() });
    if (seen.era === view.era && cursor > seen.cursor && (document.hidden || Date.now() - seen.at > GONE_MS)) {
      this.#miss([...this.missed, ...view.events.slice(seen.cursor - cursor).filter(isTold).map((event) => event.text)]);
    }
    keep(name, { cursor, era: view.era, at: document.hidden ? seen.at : Date.now() });
  }

  /** @param {string[]} sentences */
  #miss(sentences) {
    remember("missed", (this.missed = sentences.slice(-MOST_MISSED)));
  }

  catchUp() {
    this.#miss([]);
  }

  /** @param {boolean} on */
  setBuzz(on) {
    keep("buzz", (this.buzzes = on));
    this.#speaker.turn(on && !this.canBuzz);
    this.#buzz();
  }

  #buzz() {
    if (this.buzzes && "vibrate" in navigator) navigator.vibrate([120, 60, 120]);
    this.#speaker.play("chime");
  }
}

/** @param {Attention} attention */
export const missedCard = (attention) => attention.missed.length > 0 && h("section.card.missed", { "aria-label": "While you were away" },
  h("div.row", {}, h("h2.words", {}, "While you were away"), button("Got it", () => attention.catchUp(), { class: { chip: true } })),
  h("ul", { tabindex: 0 }, attention.missed.map((text) => h("li", {}, text))));

/** @param {Attention} attention */
export const buzzSwitch = (attention) =>
  checkbox(`${attention.canBuzz ? "Buzz" : "Chime"} when it is my move`, attention.buzzes, (on) => attention.setBuzz(on));
