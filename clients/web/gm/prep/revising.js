// Making, copying, renaming and removing. A renaming or a removal is done only as it was shown.

import { confirmed, dialog } from "../../components/dialog.js";
import { attempt, notify } from "../../components/notices.js";
import { h } from "../../core/dom.js";
import { askName, choose } from "./choosing.js";

/** @typedef {import("./store.js").PrepStore} PrepStore */
/** @typedef {import("./fields.js").Desk} Desk */

/** What the kinds that go by their two ends join. @type {Record<string, string>} */
const ENDS = { link: "ldl", private: "fort" };

/** What a new one starts as, where a blank one could not be played. @type {Record<string, string>} */
const MODELS = { runner: "starter" };

/** "private LDL" for "Private LDL". @param {string} label */
export const midSentence = (label) => label[0].toLowerCase() + label.slice(1);

/** @param {PrepStore} prep @param {Net.ContentsKind} kind @param {{id: string, name: string}} [model] to copy */
export async function create(prep, { kind, label, help, paired }, model) {
  if (paired) {
    const source = { lookup: { lists: [ENDS[kind]] } };
    const from = await choose(prep, "From", source);
    const to = from && (await choose(prep, "To", source));
    const trouble = to && (await prep.create(kind, `${from} ${to}`, model?.id));
    if (trouble) notify(trouble, "refusal");
    return;
  }
  const words = model ? { title: `Copy ${model.name}`, verb: "Copy", value: `${model.name} 2` } : { title: `New ${midSentence(label)}`, verb: "Make it", help };
  await askName(prep, words, (name) => prep.create(kind, name, model?.id ?? MODELS[kind]));
}

/** @param {Net.Revision} revision @param {boolean} again */
function consequences({ summary, dependents, in_play, obstacles }, again) {
  const section = (/** @type {string} */ title, /** @type {import("../../core/dom.js").Child[]} */ lines) =>
    lines.length > 0 && [h("h2", {}, title), h("ul.bullets", {}, lines.map((each) => h("li", {}, each)))];
  return h("div.stack", {},
    again && h("p.hint", {}, "The prep has changed since you were asked, so nothing was done. This is what would happen now."),
    section("It cannot be done yet", obstacles),
    !obstacles.length && h("p", {}, summary),
    section("What depends on it", dependents.map(({ text, removed }) => h("span", { class: { warn: removed } }, text))),
    !dependents.length && !obstacles.length && h("p.dim", {}, "Nothing else in the prep refers to it."),
    section("In play", in_play));
}

/**
 * Says what would happen, and does just that if the GM agrees.
 * @param {PrepStore} prep @param {"Prep.Rename" | "Prep.Remove"} rpc @param {{subject: import("./store.js").Subject, name?: string}} request
 * @param {string} question @param {string} verb
 */
async function revise(prep, rpc, request, question, verb) {
  for (let again = false; ; again = true) {
    const shown = await attempt(prep.gateway.insist(rpc, { ...request, dry_run: true }));
    if (!shown) return undefined;
    const details = consequences(shown, again);
    if (shown.obstacles.length) return prep.ask((answer) => dialog(question, () => answer(), details)).then(() => undefined);
    const revision = (await confirmed(question, verb, details)) ? await attempt(prep.gateway.change(rpc, { ...request, token: shown.token })) : undefined;
    if (!revision) return undefined;
    if (revision.done) {
      prep.changed();
      return revision;
    }
  }
}

/** @param {Desk} desk */
export async function rename({ prep, editor }) {
  const { subject, name: old } = editor;
  const name = await askName(prep, { title: `Rename ${old}`, verb: "Next", value: old });
  const revision = name && (await revise(prep, "Prep.Rename", { subject, name }, `Rename ${old} to ${name}?`, "Rename it"));
  if (revision) prep.drop(editor, revision.subject ?? subject);
}

/** Says whether it was removed. @param {PrepStore} prep @param {import("./store.js").Subject} subject */
export async function remove(prep, subject) {
  const name = prep.nameOf(subject) || subject.id;
  return Boolean(await revise(prep, "Prep.Remove", { subject }, `Remove ${name}?`, "Remove it"));
}
