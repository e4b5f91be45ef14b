// A pop-up in one step: which fort, when, and who learns its address.

import { button, checkbox, panel } from "../../components/controls.js";
import { confirmed } from "../../components/dialog.js";
import { attempt } from "../../components/notices.js";
import { h } from "../../core/dom.js";
import { designed, searching, wishFields, wished } from "./generating.js";
import { labelled, menu, reference } from "./inputs.js";
import { schedulePicker } from "./schedule.js";

/** @param {import("../store.js").GmStore} store */
async function make(store) {
  const { prep, prep: { popup, popup: { fort, everyone, runners, with_schedule }, gateway } } = store;
  const request = { ...(fort ? { fort } : { generate: wished(store) }), when: prep.planner.timing, everyone, runners: everyone ? [] : runners, with_schedule };
  [popup.made, prep.wish.busy] = [undefined, true];
  const tried = await attempt(gateway.insist("Prep.MakePopup", { ...request, dry_run: true }));
  const wanted = tried && (!tried.warnings.length || (await confirmed("Make it all the same?", "Make it", tried.warnings.join("\n"))));
  const found = wanted && (fort ? { design: undefined, odds: "" } : await designed(store));
  if (found) [popup.made, popup.odds] = [await attempt(gateway.change("Prep.MakePopup", { ...request, generate: found.design })), found.odds];
  prep.wish.busy = false;
  if (!popup.made) return;
  prep.wish.name = "";
  prep.changed();
}

/** @param {import("../store.js").GmStore} store */
export function popupPage(store) {
  const { prep, status } = store;
  const { popup, popup: { fort, everyone, runners, made }, planner } = prep;
  if (made) {
    return [
      h("p.made", { role: "status" }, made.summary),
      popup.odds && h("p", {}, popup.odds),
      made.when?.next.length ? h("p.dim", {}, `Next: ${made.when.next.join(" · ")}`) : null,
      h("div.choices", {}, button("Edit the fort", () => prep.open({ kind: "fort", id: made.fort?.id ?? "" })), button("Make another", () => (popup.made = undefined))),
    ];
  }
  const tell = (/** @type {string} */ id, /** @type {boolean} */ told) => (popup.runners = [...runners.filter((each) => each !== id), ...(told ? [id] : [])]);
  const audience = { label: "Who learns its address", value: everyone ? "all" : "some", set: (/** @type {string} */ who) => (popup.everyone = who === "all") };
  return [
    panel("Which fort",
      h("div.members", {}, labelled("Fort", reference(prep, { label: "Fort", value: fort, set: (id) => (popup.fort = id) }, { lookup: { lists: ["fort"] }, none: "A new one, made by netd" }))),
      !fort && wishFields(store)),
    panel("When it is open", schedulePicker(planner, { now: prep.now, lasts: true, atOnce: true })),
    panel("Who knows",
      h("div.members", {}, labelled(audience.label, menu(audience, [["all", "Every player's runner"], ["some", "Only those that I tick"]]))),
      !everyone && h("div.choices", {}, status?.runners.map(({ id, name }) => checkbox(name, runners.includes(id), (told) => tell(id, told)))),
      checkbox("They also learn when it opens", popup.with_schedule, (told) => (popup.with_schedule = told))),
    h("div.choices", {}, button("Make the pop-up", () => make(store), { class: { primary: true }, disabled: prep.wish.busy || Boolean(planner.plan.trouble) })),
    searching(store),
  ];
}
