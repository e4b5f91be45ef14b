// The dialogs that ask for one thing: a choice from a list that can be searched, or a name.

import { button, form, input } from "../../components/controls.js";
import { dialog } from "../../components/dialog.js";
import { picker } from "../../components/list.js";
import { attempt } from "../../components/notices.js";
import { h } from "../../core/dom.js";

/** @typedef {import("./store.js").PrepStore} PrepStore */
/** @typedef {{value: string, label: string, detail?: string, kind?: string}} Option */
/** @typedef {{options?: readonly Option[], lookup?: Partial<Net.Lookup>, none?: string}} Source `none` is what no value is called, if that may be chosen */

/** @param {PrepStore} prep @param {Source} source @param {string} value */
export const nameIn = (prep, { options = [], lookup }, value) =>
  options.find((each) => each.value === value)?.label || lookup?.lists?.map((kind) => prep.nameOf({ kind, id: value })).find(Boolean) || value;

/** @param {PrepStore} prep @param {string} title @param {Source} source @param {string} [current] @returns {Promise<string | undefined>} */
export function choose(prep, title, { options = [], lookup, none }, current = "") {
  const state = { options, loading: Boolean(lookup?.lists?.length), search: { text: "", kind: "" } };
  if (lookup && state.loading) {
    attempt(prep.gateway.insist("Prep.Choose", lookup)).then((found) =>
      Object.assign(state, { options: [...options, ...(found?.options ?? [])], loading: false }));
  }
  return prep.ask((answer) => dialog(title, () => answer(),
    lookup?.open && form(".row", ({ other }) => answer(other), input("other", "Type a name, or choose one below", { required: true }), h("button", {}, "Use it")),
    none && current && button(none, () => answer("")),
    h("div", { "aria-busy": state.loading }, picker(state.search, {
      label: "Search the list", chosen: [current], choose: ({ id }) => answer(id), empty: state.loading ? "Looking…" : "There is nothing to choose from yet.",
      choices: state.options.map(({ value, label, detail, kind }) => ({ id: value, name: label || value, text: detail, kind })),
    }))));
}

/**
 * Asks for a name until `take` has no more to say against it.
 * @param {PrepStore} prep @param {{title: string, verb: string, value?: string, help?: string}} words
 * @param {(name: string) => Promise<string> | string} [take] @returns {Promise<string | undefined>}
 */
export function askName(prep, { title, verb, value = "", help }, take = () => "") {
  const state = { trouble: "", busy: false };
  const mounted = (/** @type {HTMLInputElement} */ node) => (node.focus(), node.select());
  return prep.ask((answer) => dialog(title, () => answer(),
    help && h("p.dim", {}, help),
    form(".row", async ({ name }) => {
      state.busy = true;
      [state.trouble, state.busy] = [await take(name), false];
      if (!state.trouble) answer(name);
    }, input("name", "Name", { value, required: true, mounted }), h("button.primary", { disabled: state.busy }, verb)),
    state.trouble && h("p.fault", { role: "alert" }, state.trouble)));
}
