// One row of the GM's lists: a name, a few facts, what there is to say, and what can be done.

import { tags } from "../components/controls.js";
import { h } from "../core/dom.js";

/** @param {string} name @param {string[]} facts @param {import("../core/dom.js").Child} about @param {import("../core/dom.js").Child[]} controls */
export const entry = (name, facts, about, ...controls) => h("div.item", { role: "group", "aria-label": name },
  h("div.choices", {}, h("b", {}, name), tags(facts.filter(Boolean))),
  about,
  controls.some(Boolean) && h("div.choices", {}, controls));
