// Something that the GM's screen asks netd for, and asks for again whenever it may have changed.

import { attempt } from "../components/notices.js";
import { redraw } from "../core/dom.js";

const BREATH_MS = 250; // between calls, so that a long advance is not slowed by them

/** @template T */
export class Reading {
  /** @type {T | undefined} */
  value;
  /** Why there is no value, if netd has refused. */
  trouble = "";
  #fetch;
  /** @type {string | undefined} */
  #asOf;
  #busy = false;
  #stale = false;
  #subject = 0;

  /** @param {() => Promise<T>} fetch */
  constructor(fetch) {
    this.#fetch = fetch;
  }

  /** @param {string} asOf anything that differs whenever the answer may */
  keepUp(asOf) {
    const changed = asOf !== this.#asOf;
    this.#asOf = asOf;
    return changed ? this.refresh() : undefined;
  }

  /** To be called when the question has changed, so that the old answer is never shown beside it. */
  forget() {
    [this.value, this.trouble, this.#asOf] = [undefined, "", undefined];
    this.#subject++;
  }

  async refresh() {
    this.#stale = true;
    if (this.#busy) return;
    this.#busy = true;
    while (this.#stale) {
      let trouble = "";
      const subject = this.#subject;
      this.#stale = false;
      const value = await attempt(this.#fetch(), (why) => (trouble = why));
      if (subject === this.#subject) [this.value, this.trouble] = [value, trouble];
      redraw();
      if (this.#stale) await new Promise((resolve) => setTimeout(resolve, BREATH_MS));
    }
    this.#busy = false;
  }
}
