// A fort's map editor. It shows a stroke at once, as wet paint, and hands it on as one change when the pointer is lifted.

import { attempt, notify } from "../../../components/notices.js";
import { SELECT, editorFrame } from "./frame.js";
import { MOVE, brushIcon, fortPanel } from "./panel.js";
import { roomsSurface } from "./rooms.js";
import { squaresSurface } from "./squares.js";
import { Viewport } from "./viewport.js";

/** @typedef {import("../../../core/gateway.js").Some<Net.Change>} Change */
/** @typedef {import("./viewport.js").Spot} Spot */
/** @typedef {{brush: Net.Brush, squares: string[]}} Wet a stroke that the draft does not have yet */
/** @typedef {{id: string, point: number[], to: string}} Carried a piece that is being dragged, and where it would land */
/** @typedef {Pick<Net.Brush, "id" | "label" | "help">} Deed */
/**
 * @typedef {object} Props
 * @property {Net.Draft} draft
 * @property {(changes: Change[]) => Promise<boolean>} change resolves once `draft` has them
 * @property {(field: Net.Field, path: string[]) => import("../../../core/dom.js").Child} drawField
 * @property {Record<string, number>} [heat] shades squares or places, from 0 to 1
 */

export class FortCanvas {
  view = new Viewport();
  /** The id of a piece. */
  selected = "";
  /** The square that the arrow keys have got to. */
  cursor = "";
  /** @type {Wet[]} */
  wet = [];
  /** @type {Carried | undefined} */
  carried;
  /** What the next tap will finish. @type {{brush: Deed, from: string} | undefined} */
  aim;
  /** What fills each brush's blank. @type {Record<string, string>} */
  loads = {};
  /** What can fill it, for the brushes that look that up. @type {Record<string, Net.Option[]>} */
  options = {};
  /** The catalogue, for its names and figures. @type {Map<string, Net.Option>} */
  programs = new Map();
  /** @type {Props | undefined} */
  #props;
  /** @type {Net.Brush[]} */
  #brushes = [];
  #held = SELECT.id;
  /** @type {Map<string, Net.Piece>} */
  #pieces = new Map();
  /** The changes that are out. @type {Change[]} */
  #out = [];
  /** Finds what to select in the draft that follows a change. @type {(() => string | undefined) | undefined} */
  #follow;

  /** @param {import("../../store.js").GmStore} store */
  constructor(store) {
    this.store = store;
  }

  get brush() {
    return this.#brushes.find((brush) => brush.id === this.#held);
  }

  /** A move or a removal can give other pieces new ids, so the next must wait for it. */
  get #shifting() {
    return this.#out.some(({ brush }) => ["move", "remove", "erase"].includes(brush ?? ""));
  }

  /** @param {string} id */
  piece = (id) => this.#pieces.get(id);

  /** @param {string} id */
  thing = (id) => this.#props?.draft.scene?.things.find((thing) => thing.id === id);

  /** @param {{id: string, name?: string}} thing */
  nameOf = ({ id, name = "" }) => this.programs.get(this.piece(id)?.program ?? "")?.label ?? this.piece(id)?.name ?? name;

  /** @param {string} id of a brush, or empty for Select */
  hold = async (id) => {
    [this.#held, this.aim, this.selected] = [id, undefined, id ? "" : this.selected];
    const lookup = this.brush?.lookup;
    if (!lookup?.lists.length) return;
    const own = this.#props?.draft.subject;
    this.options[id] = (await this.#choose(lookup)).filter(({ value }) => !(lookup.lists.includes(own?.kind ?? "") && value === own?.id));
  };

  /** @param {import("../../../core/gateway.js").Some<Net.Lookup>} lookup */
  async #choose(lookup) {
    return (await attempt(this.store.gateway.insist("Prep.Choose", lookup)))?.options ?? [];
  }

  /** @param {string} id */
  select(id) {
    this.selected = this.piece(id) ? id : "";
    if (this.selected) this.hold(SELECT.id);
  }

  /** Says how the brush is used. */
  remind() {
    notify(this.brush?.help || "Point at the map.", "refusal");
  }

  /** @param {Net.Brush} brush @param {string[]} squares */
  wetten(brush, squares) {
    const wet = { brush, squares };
    this.wet = [...this.wet, wet];
    return wet;
  }

  /** @param {Wet} wet */
  dry(wet) {
    this.wet = this.wet.filter((each) => each !== wet);
  }

  /** @param {Change} change */
  async #send(change) {
    this.#out.push(change);
    try {
      return Boolean(await this.#props?.change([change]));
    } finally {
      this.#out = this.#out.filter((each) => each !== change);
    }
  }

  /** A thing that takes a name is made one at a time, and is then selected to be filled in. @param {Net.Brush} brush @param {string[]} squares */
  async paint(brush, squares) {
    const [value, picks] = [this.loads[brush.id] ?? "", brush.lookup?.lists.length || brush.blank?.choices.length];
    if (!squares.length) return;
    if (picks && !value) return notify(`Choose a ${brush.blank?.name} from the list first.`, "refusal");
    const [wet, before, isNamed] = [this.wetten(brush, squares), this.#pieces, brush.gesture === "TAP" && brush.blank && !picks];
    if (isNamed) this.#held = SELECT.id;
    const taken = await this.#send({ brush: brush.id, square: squares.join(), value });
    this.dry(wet);
    if (!isNamed || this.#held !== SELECT.id) return;
    if (taken) [this.loads[brush.id], this.#follow] = ["", () => [...this.#pieces.values()].find(({ id, parts }) => parts.length && !before.has(id))?.id];
    else this.#held = brush.id;
  }

  /** Uses a brush on a piece. @param {string} brush @param {string} id @param {string} [value] */
  async work(brush, id, value = "") {
    const [piece, thing] = [this.piece(id), this.thing(id)];
    if (this.#shifting || !(await this.#send({ brush, square: id, value })) || brush !== MOVE.id) return;
    const moved = () => this.#props?.draft.scene?.things.filter((each) => each.at === value && each.name === piece?.name);
    this.#follow = () => (thing ? (moved()?.find((each) => each.id === id) ?? moved()?.pop())?.id : this.piece(id) ? id : value);
  }

  /** @param {string} id */
  async remove(id) {
    if (this.#shifting || !this.piece(id)) return;
    this.selected = "";
    await this.work("remove", id);
  }

  /** @param {string} to a square or a place; with none, nothing is done */
  finishAim(to) {
    const { aim } = this;
    this.aim = undefined;
    return aim && to && to !== aim.from && this.work(aim.brush.id, aim.from, to);
  }

  /**
   * The drag that moves a piece, or with a brush joins it to another.
   * @param {string} id @param {(spot: Spot) => string} landing @param {Deed} [brush] @returns {import("./viewport.js").Drag | undefined}
   */
  carry(id, landing, brush = MOVE) {
    if (!this.piece(id) || (brush === MOVE && (this.#shifting || !this.piece(id)?.movable))) return undefined;
    const move = (/** @type {Spot} */ spot) => (this.carried = { id, point: spot.point, to: landing(spot) });
    const end = async (/** @type {Spot} */ spot) => {
      const carried = move(spot);
      if (brush === MOVE) this.selected = id;
      if (!carried.to) notify(this.#props?.draft.scene?.places.length ? "Let go over another place." : "That is off the map.", "refusal");
      else if (carried.to !== id) await this.work(brush.id, id, carried.to);
      if (this.carried === carried) this.carried = undefined;
    };
    return { move, end, cancel: () => (this.carried = undefined) };
  }

  /** @param {Props} props */
  #take(props) {
    const [before, { draft }] = [this.#props?.draft, props];
    this.#props = props;
    if (draft.subject?.id !== before?.subject?.id) {
      [this.selected, this.#held, this.aim, this.#follow, this.loads] = ["", SELECT.id, undefined, undefined, {}];
      this.view.reset();
      this.#choose({ lists: ["program"] }).then((options) => (this.programs = new Map(options.map((each) => [each.value, each]))));
    }
    if (draft.brushes.length) this.#brushes = draft.brushes;
    if (draft.pieces !== before?.pieces) this.#pieces = new Map(draft.pieces.map((piece) => [piece.id, piece]));
    if (this.#follow && !this.brush) this.selected = this.#follow() ?? "";
    this.#follow = undefined;
  }

  /** Nothing, for a draft that has no map. @param {Props} props */
  draw(props) {
    const { draft: { scene }, heat = {} } = props;
    if (!scene?.rows.length && !scene?.places.length) return null;
    this.#take(props);
    const tools = [SELECT, ...this.#brushes.map((brush) => ({ id: brush.id, label: brush.label, icon: brushIcon(brush) }))];
    return editorFrame({ tools, held: this.#held, hold: this.hold, remove: () => this.remove(this.selected), busy: this.#out.length > 0 },
      this.view.draw((scene.rows.length ? squaresSurface : roomsSurface)(this, scene, heat)),
      `${this.#held} ${this.selected}`, fortPanel(this, props));
  }
}
