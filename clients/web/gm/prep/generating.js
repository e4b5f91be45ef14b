// Makes a fort that nobody prepared, or fills a city, and has it in play at once.

import { button } from "../../components/controls.js";
import { attempt, notify } from "../../components/notices.js";
import { h } from "../../core/dom.js";
import { labelled, line, reference } from "./inputs.js";

/** @typedef {import("./store.js").PrepStore} PrepStore */

const FILL = 5;

/** The new fort that the GM has asked for. @param {PrepStore} prep */
export function wished({ wish: { name, city, rating, owner }, index }) {
  return { name: name.trim(), fill: name.trim() ? 0 : 1, city: city || index.value?.home, rating, owner };
}

/** @param {PrepStore} prep */
export function wishFields(prep) {
  /** @param {string} label @param {"name" | "city" | "rating" | "owner"} key */
  const bind = (label, key) => ({ label, value: prep.wish[key], set: (/** @type {string} */ value) => (prep.wish[key] = value) });
  return h("div.members", {},
    labelled("Name", line(bind("Name", "name"), { placeholder: "Leave it to netd" })),
    labelled("City", reference(prep, { ...bind("City", "city"), value: wished(prep).city ?? "" }, { lookup: { lists: ["ldl"] } })),
    labelled("Rating", reference(prep, bind("Rating", "rating"), { lookup: { lists: ["rating"] }, none: "Any" })),
    labelled("Owner", reference(prep, bind("Owner", "owner"), { lookup: { lists: ["owner name"], open: true }, none: "Anyone" })));
}

/** @param {PrepStore} prep @param {{name?: string, fill?: number}} [many] */
async function generate(prep, many) {
  prep.wish.busy = true;
  const made = await attempt(prep.gateway.change("Prep.Generate", { ...wished(prep), ...many })).finally(() => (prep.wish.busy = false));
  if (!made) return;
  for (const warning of made.warnings) notify(warning, "refusal");
  notify(`Now in play: ${made.forts.map((fort) => `${fort.name} (${fort.rating})`).join(", ")}.`, "done");
  prep.wish.name = "";
  prep.changed();
  prep.open(many ? "fort" : { kind: "fort", id: made.forts[0].id });
}

/** @param {import("../store.js").GmStore} store */
export const generatePage = ({ prep }) => [
  h("p.dim", {}, "netd makes the fort, and it is in play at once. You can edit it afterwards."),
  wishFields(prep),
  h("div.choices", {},
    button("Generate", () => generate(prep), { class: { primary: true }, disabled: prep.wish.busy }),
    button(`Fill the city with ${FILL} forts`, () => generate(prep, { name: "", fill: FILL }), { disabled: prep.wish.busy })),
];
