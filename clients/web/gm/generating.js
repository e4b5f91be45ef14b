// Makes a fort that nobody prepared, or fills a city, and has it in play at once.

import { field, form, input, panel, select } from "../controls.js";
import { h, redraw } from "../dom.js";
import { attempt, notify } from "../notices.js";

const FILL = 5;

/** @type {import("./prep.js").Tool} */
export function generateTool({ store, editor, refresh: refreshAll }) {
  /** @type {string[]} */
  let ratings = [];
  let busy = false;

  async function refresh() {
    ratings = (await attempt(store.gateway.call("Prep.ListRatings", {}), () => {}))?.names ?? ratings;
    redraw();
  }

  /** @param {Record<string, string>} fields */
  async function generate({ name, city, rating, owner, length, pressed }) {
    const wanted = pressed === "fill" ? { fill: FILL } : name ? { name } : { fill: 1 };
    busy = true;
    redraw();
    const made = await attempt(store.change("Prep.Generate", { ...wanted, city, rating, owner, length })).finally(() => (busy = false));
    if (!made) return false;
    for (const warning of made.warnings) notify(warning, "refusal");
    notify(`Now in play: ${made.forts.map((fort) => `${fort.name} (${fort.rating})`).join(", ")}.`, "done");
    await refreshAll();
    await editor.open({ subject: { kind: "fort", id: made.forts[0].id } });
    return true;
  }

  function draw() {
    const cities = store.systems.filter((system) => system.kind === "ldl");
    // The city where the party is comes first, as that is where a target is most often wanted.
    const at = store.status?.runners.find((runner) => !runner.npc)?.at;
    const near = store.systems.find((system) => system.id === at)?.city || at;
    cities.sort((a, b) => Number(b.id === near) - Number(a.id === near));
    return panel("Generate", form(".fields", generate,
      h("div.whole", {}, input("name", "Name (or leave it to netd)")),
      field("City", select("city", "City", cities.map(({ id, name }) => [id, name]))),
      field("Rating", select("rating", "Rating", [["", "Any"], ...ratings.map((rating) => [rating])])),
      field("Owner", input("owner", "Owner", { placeholder: "Anyone" })),
      field("Pop-up for", input("length", "Pop-up for", { placeholder: "Never closes", title: "Such as 90s" })),
      h("button.primary", { disabled: busy }, "Generate"),
      h("button", { value: "fill", disabled: busy, title: `Add ${FILL} forts to the city` }, "Fill the city")));
  }

  return { draw, refresh };
}
