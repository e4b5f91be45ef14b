// The world map's editor. Each change is saved as soon as it is made.

import { button, field, form, input } from "../../../components/controls.js";
import { picker } from "../../../components/list.js";
import { attempt, notify } from "../../../components/notices.js";
import { h } from "../../../core/dom.js";
import { atlas, placeOf } from "./atlas.js";
import { SELECT, editorFrame, heading } from "./frame.js";
import { Viewport } from "./viewport.js";

/** @typedef {import("../../../core/gateway.js").Some<Net.EditRequest>} Request */
/** @typedef {import("./viewport.js").Spot} Spot */
/**
 * @typedef {object} Props
 * @property {Net.Contents} contents
 * @property {() => Promise<unknown>} changed called after each save, to read `contents` again
 * @property {(subject: Net.Subject) => unknown} open
 * @property {(subject: Net.Subject) => unknown} remove
 * @property {string[]} [route] of a flow
 */

/** Each has the id of the kind of subject that it makes. Those with `ends` join two systems of that kind. */
const TOOLS = [
  { id: "ldl", label: "City", icon: "LDL", help: "Point at where the new city lies." },
  { id: "fort", label: "Fort", icon: "FORT", help: "Point at the city that the new fort stands in." },
  { id: "link", label: "Link", icon: "plug", ends: "ldl", help: "Drag from one city to another, or point at each in turn." },
  { id: "private", label: "Private LDL", icon: "bolt", ends: "fort", help: "Drag from one fort to another, or point at each in turn. Point at a city with a number to see its forts." },
];
const CLOSE_PX = 220; // to a space of the map, which leaves room for each city's forts
const LEAST_SPACES = [16, 10]; // that are shown, so that there is room for a second city

/** A city stands on a crossing of the map's lines. @param {number[]} point */
const snapped = (point) => point.map(Math.round);

/** @param {number[]} point */
const atChange = ([x, y]) => ({ path: ["at"], value: `[${Number(x.toFixed(4))}, ${Number((-y).toFixed(4))}]`, yaml: true });

export class WorldCanvas {
  view = new Viewport();
  /** The id of a system, a link or a private LDL. */
  selected = "";
  /** The first end of a link that is being made, or the city of a new fort. */
  from = "";
  /** Where a new city is to lie. @type {number[] | undefined} */
  site;
  /** The cities whose forts are shown even where there is no room for them. @type {string[]} */
  opened = [];
  /** @type {{system: Net.System, from: number[], point: number[], joins: boolean} | undefined} */
  carried;
  #store;
  #held = SELECT.id;
  #out = 0;
  /** Puts back what was last moved. @type {{name: string, request: Request} | undefined} */
  #undo;
  /** @type {Props | undefined} */
  #props;
  /** @type {Map<string, Net.System>} */
  #systems = new Map();
  /** @type {Map<string, Net.ContentsEntry>} */
  #entries = new Map();

  /** @param {import("../../store.js").GmStore} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {string} id */
  system = (id) => this.#systems.get(id);

  /** A link is found by its ends in either order. @param {string} id */
  entry = (id) => this.#entries.get(id) ?? this.#entries.get(id.split(" ").reverse().join(" "));

  get #tool() {
    return TOOLS.find(({ id }) => id === this.#held);
  }

  /** @param {string} id */
  #hold = (id) => {
    [this.#held, this.from, this.site, this.selected] = [id, "", undefined, ""];
    if (this.#tool?.ends === "ldl") this.opened = [];
  };

  /** @param {Request} request */
  async #save(request) {
    this.#out++;
    const draft = await attempt(this.#store.change("Prep.Edit", { ...request, save: true }));
    if (draft) await this.#props?.changed();
    this.#out--;
    return draft?.subject;
  }

  /** Shows the forts of a system's city, and of the first end's. @param {string} id */
  #openCity(id) {
    const cities = [id, this.from, this.carried?.system.id ?? ""].flatMap((each) => (this.system(each) ? this.system(each)?.city || each : []));
    if (cities.join() !== this.opened.join()) this.opened = cities;
  }

  /** @param {string} a @param {string} b */
  async #join(a, b) {
    const tool = this.#tool;
    this.from = "";
    if (!tool || a === b) return;
    if (this.system(b)?.kind !== tool.ends) return notify(tool.help, "refusal");
    const subject = this.entry(`${a} ${b}`)?.subject ?? await this.#save({ subject: { kind: tool.id, id: `${a} ${b}` }, create: true });
    if (subject) this.selected = subject.id;
  }

  /** @param {Net.System} system @param {Spot} spot */
  async #move(system, { point, target }) {
    const subject = { kind: system.kind, id: system.id };
    const city = this.system(target)?.city || this.system(target)?.id;
    const inCity = (/** @type {string} */ value) => [{ path: ["city"], value }, { path: ["square"], value: "" }, { path: ["square"] }];
    if (system.city && !city) return notify("To move a fort, let go of it over another city.", "refusal");
    if (system.city ? city === system.city : snapped(point).join() === placeOf(system).join()) return;
    const [changes, back] = system.city ? [inCity(city ?? ""), inCity(system.city)] : [[atChange(snapped(point))], [atChange(placeOf(system))]];
    if (await this.#save({ subject, changes })) this.#undo = { name: system.name, request: { subject, changes: back } };
  }

  /** @param {string} target @param {number[]} [point] */
  tap(target, point) {
    const [tool, system] = [this.#tool, this.system(target)];
    this.#openCity(tool?.ends === "ldl" ? "" : target);
    if (tool?.id === "ldl" && !system) this.site = point && snapped(point);
    else if (tool?.id === "fort") this.from = system?.city || system?.id || "";
    else if (tool?.ends && system) {
      if (system.kind === tool.ends && this.from) return this.#join(this.from, target);
      if (system.kind === tool.ends) [this.from, this.selected] = [target, ""];
    } else {
      if (target) this.#hold(SELECT.id);
      [this.selected, this.from] = [target, ""];
    }
    return undefined;
  }

  /** @param {Spot} from @returns {import("./viewport.js").Drag | undefined} */
  #grab(from) {
    const [tool, system] = [this.#tool, this.system(from.target)];
    if (!system || (tool && tool.ends !== system.kind)) return undefined;
    const move = (/** @type {Spot} */ { point, target }) => {
      this.carried = { system, from: from.point, point: tool || system.city ? point : snapped(point), joins: Boolean(tool) };
      if (tool?.ends === "fort" && [...this.#systems.values()].some(({ city }) => city && city === target)) this.#openCity(target);
      return this.carried;
    };
    const end = async (/** @type {Spot} */ spot) => {
      const carried = move(spot);
      if (!tool) this.selected = system.id;
      await (tool ? this.#join(system.id, spot.target) : this.#move(system, spot));
      if (this.carried === carried) this.carried = undefined;
    };
    return { move, end, cancel: () => (this.carried = undefined) };
  }

  /** @param {typeof TOOLS[0]} tool */
  #naming({ id: kind, label }) {
    const make = async (/** @type {Record<string, string>} */ { name }) => {
      const changes = [this.site ? atChange(this.site) : { path: ["city"], value: this.from }];
      const subject = await this.#save({ subject: { kind, id: name }, create: true, changes });
      if (!subject) return;
      this.opened = [this.from];
      this.#hold(SELECT.id);
      this.selected = subject.id;
    };
    const drawn = (/** @type {HTMLElement} */ node, /** @type {boolean} */ fresh) => fresh && node.focus();
    return form(".stack", make,
      field(`Name of the new ${label.toLowerCase()}`, input("name", `Name of the new ${label.toLowerCase()}`, { required: true, placeholder: "", autocapitalize: "words", drawn })),
      h("button.primary", { disabled: this.#out > 0 }, `Add the ${label.toLowerCase()}`));
  }

  /** @param {Props} props @param {string} [kind] of the systems to list @param {string} [city] that they are in */
  #finder({ contents }, kind, city) {
    const choices = (contents.chart?.systems ?? []).filter((system) => (!kind || system.kind === kind) && (!city || system.city === city))
      .map(({ id, name }) => ({ id, name, text: this.entry(id)?.detail }));
    const choose = (/** @type {{id: string}} */ { id }) => {
      this.view.reveal(placeOf(this.system(id) ?? { x: 0, y: 0 }));
      return this.tap(id);
    };
    const label = `Find a ${kind === "fort" ? "fort" : kind ? "city" : "city or a fort"}`;
    return picker(this.#store.search(`${label} ${city}`), { label, choices, chosen: [this.from], choose, empty: "There are no forts here yet." });
  }

  /** @param {Props} props */
  #panel(props) {
    const [tool, entry, system, undo] = [this.#tool, this.entry(this.selected), this.system(this.selected), this.#undo];
    const subject = entry?.subject;
    const putBack = () => ((this.#undo = undefined), undo && this.#save(undo.request));
    if (entry && subject) {
      const { icon = "", label = "" } = TOOLS.find(({ id }) => id === subject.kind) ?? {};
      return [
        heading(icon, entry.name, [label, entry.detail, ...(system && !system.city ? system.facts : [])].filter(Boolean).join(", ")),
        h("div.chips", {},
          button("Edit", () => props.open(subject), { class: { primary: true } }),
          button("Remove", () => props.remove(subject), { class: { danger: true } }),
          system && button("Zoom to it", () => this.view.closeIn(placeOf(system), CLOSE_PX)),
          undo?.request.subject?.id === subject.id && button("Move it back", putBack)),
        system && h("p.dim", {}, system.city ? "Drag it onto another city to move it there." : "Drag it to move it. Dotted lines join the cities that are near enough to need no link."),
        system && !system.city && this.#finder(props, "fort", system.id),
      ];
    }
    if (!tool) return [heading("YOU", "The world", "Point at a thing to change it, or drag it to move it. A number on a city counts its forts. What you do here is saved at once."), this.#finder(props)];
    if (!tool.ends) return [heading(tool.icon, `A new ${tool.label.toLowerCase()}`, this.from ? `In ${this.system(this.from)?.name}.` : tool.help), (this.site || this.from) && this.#naming(tool)];
    return [heading(tool.icon, tool.label, this.from ? `From ${this.system(this.from)?.name}. Now point at the other end.` : tool.help), this.#finder(props, tool.ends)];
  }

  /** @param {Props} props */
  draw(props) {
    const { contents, route = [] } = props;
    const { chart } = contents;
    if (!chart) return h("p.hint", {}, "The world map is shown once the campaign's mistakes have been mended.");
    if (contents !== this.#props?.contents) {
      this.#systems = new Map(chart.systems.map((system) => [system.id, system]));
      this.#entries = new Map(contents.entries.flatMap((entry) => (TOOLS.some(({ id }) => id === entry.subject?.kind) ? [[entry.subject?.id ?? "", entry]] : [])));
    }
    this.#props = props;
    const [xs, ys] = [0, 1].map((axis) => chart.systems.map((system) => placeOf(system)[axis]));
    const sides = [xs, ys].map((each, axis) => Math.max(LEAST_SPACES[axis], Math.max(...each) - Math.min(...each)));
    const box = [...[xs, ys].map((each, axis) => (Math.max(...each) + Math.min(...each) - sides[axis]) / 2), ...sides];
    const subject = this.entry(this.selected)?.subject;
    return editorFrame({ tools: [SELECT, ...TOOLS], held: this.#held, hold: this.#hold, remove: () => subject && props.remove(subject), busy: this.#out > 0 },
      this.view.draw({
        label: "The world map", box, margin: 55, most: 60,
        shapes: () => atlas(this, chart, route), tap: ({ target, point }) => this.tap(target, point), grab: (spot) => this.#grab(spot),
      }),
      `${this.#held} ${this.selected}`, this.#panel(props));
  }
}
