// Makes a fort that nobody prepared, or fills a city, and has it in play at once.

import { field, form, input, panel, select } from "../../components/controls.js";
import { h } from "../../core/dom.js";
import { attempt, notify } from "../../components/notices.js";

/** @typedef {import("../store.js").GmStore} GmStore */

const FILL = 5;

/** @param {GmStore} store @param {Record<string, string>} fields */
async function generate(store, { name, city, rating, owner, length, pressed }) {
  const wanted = pressed === "fill" ? { fill: FILL } : name ? { name } : { fill: 1 };
  store.prep.generating.busy = true;
  const made = await attempt(store.change("Prep.Generate", { ...wanted, city, rating, owner, length })).finally(() => (store.prep.generating.busy = false));
  if (!made) return false;
  for (const warning of made.warnings) notify(warning, "refusal");
  notify(`Now in play: ${made.forts.map((fort) => `${fort.name} (${fort.rating})`).join(", ")}.`, "done");
  await store.prep.refresh();
  await store.prep.editor.open({ subject: { kind: "fort", id: made.forts[0].id } });
  return true;
}

/** @param {GmStore} store */
export function generatePanel(store) {
  const { ratings, busy } = store.prep.generating;
  const cities = store.systems.filter((system) => system.kind === "ldl");
  // The city where the party is comes first, as that is where a target is most often wanted.
  const at = store.status?.runners.find((runner) => !runner.npc)?.at;
  const near = store.systems.find((system) => system.id === at)?.city || at;
  cities.sort((a, b) => Number(b.id === near) - Number(a.id === near));
  return panel("Generate", form(".fields", (fields) => generate(store, fields),
    h("div.whole", {}, input("name", "Name (or leave it to netd)")),
    field("City", select("city", "City", cities.map(({ id, name }) => [id, name]))),
    field("Rating", select("rating", "Rating", [["", "Any"], ...ratings.map((rating) => [rating])])),
    field("Owner", input("owner", "Owner", { placeholder: "Anyone" })),
    field("Pop-up for", input("length", "Pop-up for", { placeholder: "Never closes", title: "Such as 90s" })),
    h("button.primary", { disabled: busy }, "Generate"),
    h("button", { value: "fill", disabled: busy, title: `Add ${FILL} forts to the city` }, "Fill the city")));
}
