// The panel beside a fort's map: what the brush paints with, or the selected piece's fields, or else all that is there.

import { button, field, input } from "../../../components/controls.js";
import { icon } from "../../../components/icons.js";
import { picker } from "../../../components/list.js";
import { h } from "../../../core/dom.js";
import { heading } from "./frame.js";

/** @typedef {import("./fort.js").FortCanvas} FortCanvas */
/** @typedef {import("./fort.js").Props} Props */

/** @type {import("./fort.js").Deed} */
export const MOVE = { id: "move", label: "Move", help: "Point at where it goes." };

/** @param {Net.Brush} brush */
export const brushIcon = ({ id, kind }) => (id === "erase" ? "close" : kind);

/** @param {string} words */
const titled = (words) => words.charAt(0).toUpperCase() + words.slice(1).replaceAll("-", " ");

/** A key as netd compares it. @param {string} key */
const plain = (key) => key.normalize("NFKC").toLowerCase().replace(/[^\p{L}\p{M}\p{N}]/gu, "");

/** @param {FortCanvas} canvas @param {Net.Brush} brush */
function brushPanel(canvas, brush) {
  const { id, blank, lookup } = brush;
  const options = lookup?.lists.length ? (canvas.options[id] ?? []) : blank?.choices.map((value) => ({ value, label: titled(value), detail: "" }));
  const oninput = (/** @type {any} */ event) => (canvas.loads[id] = event.target.value);
  return [
    heading(brushIcon(brush), brush.label, brush.help || (brush.gesture === "STROKE" ? "Point at a square, or drag over several." : "Point at a square.")),
    blank && (lookup?.lists.length || options?.length
      ? picker(canvas.store.search(`brush ${id}`), {
        label: `Find a ${blank.name}`, chosen: [canvas.loads[id]], choose: (choice) => (canvas.loads[id] = choice.id),
        choices: (options ?? []).map(({ value, label, detail }) => ({ id: value, name: label, text: detail })),
        empty: canvas.options[id] ? `There is no ${blank.name} to choose.` : "Looking…",
      })
      : field(titled(blank.name), input("load", titled(blank.name), { key: id, value: canvas.loads[id] ?? "", placeholder: "", inputmode: blank.kind === "NUMBER" && "numeric", oninput }))),
  ];
}

/** A group is drawn as its fields, and a member of a list under the list's label. @param {Props} props @param {Net.PiecePart} part */
function fieldsOf({ draft, drawField }, part) {
  let [found, holder] = [draft.form, draft.form];
  /** @type {string[]} */
  const path = [];
  for (const step of part.path) {
    [holder, found] = [found, found?.fields.find(({ key }) => key === step) ?? found?.fields.find(({ key }) => plain(key) === plain(step))];
    path.push(found?.key ?? "");
  }
  if (!found || !holder) return null;
  if (found.kind === "GROUP" && found.written) {
    const rank = (/** @type {Net.Field} */ { key, control }) => (key === "name" ? 0 : control === "LONG_TEXT" ? 1 : 2);
    return [...found.fields].sort((a, b) => rank(a) - rank(b)).map((each) => drawField(each, [...path, each.key]));
  }
  return drawField(holder.kind === "GROUP" || holder.value ? found : { ...found, label: holder.label, help: holder.help, required: true }, path);
}

/** @param {FortCanvas} canvas @param {Props} props @param {Net.Piece} piece */
function piecePanel(canvas, props, piece) {
  const [thing, { scene }] = [canvas.thing(piece.id), props.draft];
  const where = scene?.places.find(({ id }) => id === thing?.at)?.name ?? thing?.at;
  const others = scene?.rows.length ? scene.things.filter((each) => each.at === (thing?.at ?? piece.id) && each !== thing) : [];
  const aimed = (/** @type {import("./fort.js").Deed} */ brush) => () => (canvas.aim = { brush, from: piece.id });
  return [
    heading(thing?.kind ?? (scene?.rows.length ? "WALL" : "OTHER"), canvas.nameOf(piece), [canvas.programs.get(piece.program)?.detail, where && `at ${where}`].filter(Boolean).join(", ")),
    h("div.chips", {},
      piece.movable && button("Move", aimed(thing || scene?.rows.length ? MOVE : { ...MOVE, help: "Point at the place that it is to lie behind." })),
      piece.removable && button("Erase", () => canvas.remove(piece.id), { class: { danger: true } }),
      piece.brushes.map((brush) => button(brush.label, brush.gesture === "JOIN" ? aimed(brush) : () => canvas.work(brush.id, piece.id), { key: brush.id }))),
    others.length > 0 && h("div.chips", { role: "group", "aria-label": "Also here" }, h("small", {}, "Also here"), others.map((each) =>
      button([icon(each.kind), canvas.nameOf(each)], () => canvas.select(each.id), { key: each.id, class: { chip: true } }))),
    piece.note && h("p.dim", {}, piece.note),
    piece.parts.map((part) => fieldsOf(props, part)),
  ];
}

/** @param {FortCanvas} canvas @param {Props} props */
export function fortPanel(canvas, props) {
  const [{ aim, brush }, piece, { scene }] = [canvas, canvas.piece(canvas.selected), props.draft];
  if (aim) return [heading("next", canvas.nameOf({ id: aim.from }), aim.brush === brush ? "Now point at the other end." : aim.brush.help), button("Cancel", () => canvas.finishAim(""))];
  if (brush) return brushPanel(canvas, brush);
  if (piece) return piecePanel(canvas, props, piece);
  const choices = (scene?.things ?? []).filter(({ id }) => canvas.piece(id)).map((thing) =>
    ({ id: thing.id, name: canvas.nameOf(thing), text: scene?.places.find(({ id }) => id === thing.at)?.name ?? thing.at, aside: icon(thing.kind) }));
  return [
    heading("YOU", "On this map", "Point at a thing to change it, or drag it to move it. The tools above add things."),
    picker(canvas.store.search("things on the map"), { label: "Find a thing", choices, choose: ({ id }) => canvas.select(id), empty: "" }),
  ];
}
