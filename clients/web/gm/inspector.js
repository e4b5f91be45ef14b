// One system or one runner under the GM's eye: its scene, the GM's orders for it, and every value in it.

import { button, fold, form, iconButton, input, panel, tags } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { systemKind, systemName } from "../maps/chart.js";
import { sceneMap, thingCard, thingChips } from "../maps/scene.js";
import { Offers } from "../offers.js";
import { sheet } from "../sheet.js";
import { markAway } from "./absences.js";
import { linkList, windowControls } from "./timeline.js";

const VALUES = "Values"; // the section of a GM's view that lists what `set` can change
const VALUES_SHOWN = 40;
const DRASTIC = ["reset", "eject"];

/** @param {import("./store.js").GmStore} store */
export function inspector(store) {
  let picked = "";
  let filter = "";
  const buttons = new Offers(async (line) => {
    const offer = store.view?.offers.find((each) => each.line === line);
    return (!DRASTIC.includes(line) || confirm(`${offer?.label}?`)) && store.order(line);
  });

  /** @param {string} spot @param {string} [thing] */
  function tap(spot, thing) {
    const armed = buttons.opened(store.view?.offers ?? []);
    if (armed?.blank?.kind === "SQUARE") return buttons.send(`${armed.line} ${spot}`);
    return (picked = picked === (thing ?? spot) ? "" : (thing ?? spot));
  }

  /** @param {Net.Row[]} rows */
  function values(rows) {
    const found = rows.filter(({ label, value }) => `${label} ${value}`.toLowerCase().includes(filter.toLowerCase()));
    const row = (/** @type {Net.Row} */ { label, value }) => h("li", { key: label },
      form(".value", (fields) => store.order(`set ${label} ${fields.value || '""'}`).then(() => false),
        h("span", {}, label), input("value", label, { value, placeholder: "" }), h("button", { "aria-label": `Set ${label}` }, icon("check"))));
    return panel(VALUES,
      input("filter", "Find a value", { type: "search", value: filter, oninput: (/** @type {any} */ event) => (filter = event.target.value) }),
      h("ul.values", {}, found.slice(0, VALUES_SHOWN).map(row)),
      found.length > VALUES_SHOWN && h("p.dim", {}, `${found.length - VALUES_SHOWN} more. Type part of a name to find them.`));
  }

  /** @param {Net.View} view */
  function orders({ offers, verbs, scene, sheet: sections }) {
    const things = scene?.things ?? [];
    const chosen = things.find((thing) => thing.id === picked) ?? scene?.places.find((place) => place.id === picked);
    const anchors = new Set([...things.map((thing) => thing.id), ...sections.flatMap((section) => section.rows.map((row) => row.thing))].filter(Boolean));
    return [
      chosen && h("section.picked", { key: picked, "aria-label": "Chosen" },
        iconButton("close", "Let go", () => (picked = "")),
        "kind" in chosen ? thingCard(chosen) : h("div.about", {}, h("h3", {}, chosen.name), h("p", {}, chosen.text)),
        buttons.list(offers.filter((offer) => offer.thing === picked))),
      panel("Orders",
        buttons.folded(offers.filter((offer) => !anchors.has(offer.thing)), verbs),
        form(".row", ({ text }) => store.order(text), input("text", "Type a GM order", { required: true }), h("button", {}, "Send"))),
      things.length > 0 && panel("In view", thingChips(scene, { selected: picked, tap })),
      sheet(sections.filter((section) => section.title !== VALUES), offers, buttons),
      values(sections.find((section) => section.title === VALUES)?.rows ?? []),
    ];
  }

  /** @param {Net.NetStatus} status @param {Net.System} system */
  function aboutSystem({ nodes, timers, chart }, system) {
    const process = nodes.find((node) => node.id === system.id);
    const links = chart?.links.filter((link) => [link.a, link.b].includes(system.id)) ?? [];
    return [
      h("h2.title", {}, icon(systemKind(system)), system.name),
      tags([process?.state ?? "asleep", system.closed ? "closed for the downtime" : "", ...system.facts].filter(Boolean)),
      (system.offline || timers.some((timer) => timer.target === system.id)) && windowControls(store, system),
      fold("Links", links.length, linkList(store, links, system.id)),
    ];
  }

  /** @param {Net.NetStatus} status @param {Net.RunnerStatus} runner */
  function aboutRunner({ chart }, runner) {
    const { id, name, at } = runner;
    return [
      h("h2.title", {}, icon("RUNNER"), name),
      h("div.choices", {},
        button("Nothing hidden", () => store.inspect({ runner: id }), { "aria-pressed": !store.focus.as_player }),
        button("As they see it", () => store.inspect({ runner: id, as_player: true }), { "aria-pressed": Boolean(store.focus.as_player) }),
        button([icon("next"), systemName(chart, at)], () => store.inspect({ system: at }), { title: "Inspect the system that they are in" }),
        runner.jacked_in && !(runner.npc || runner.away || runner.awaited) && markAway(store, runner)),
    ];
  }

  return {
    scene: () => store.view && h("section.window", { key: "inside", class: { alarmed: store.view.scene?.alarm } },
      h("h2", {}, store.view.scene?.title), sceneMap(store.view, { selected: picked, tap })),

    /** @param {Net.NetStatus} status */
    panels(status) {
      const { view, focus } = store;
      const system = store.systems.find((each) => each.id === focus.system);
      const runner = status.runners.find((each) => each.id === focus.runner);
      return [
        iconButton("close", "Stop inspecting", () => store.inspect({})),
        system && aboutSystem(status, system),
        runner && aboutRunner(status, runner),
        store.blind && h("p.dim", {}, store.blind),
        view && (focus.as_player ? sheet(view.sheet, [], buttons) : orders(view)),
      ];
    },
  };
}
