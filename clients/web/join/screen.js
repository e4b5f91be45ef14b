// The page behind a party's code: a player gives their name, picks, makes or imports a runner, and waits for the GM.

import { button, field, fold, form, input, select, tabs } from "../components/controls.js";
import { helpLink } from "../components/help.js";
import { icon } from "../components/icons.js";
import { picker } from "../components/list.js";
import { h } from "../core/dom.js";
import { grouped } from "../maps/board.js";

/** @typedef {import("./store.js").JoinStore} JoinStore */

const NAME_CHARS = 60;
const LARGEST = 1e9;

/** @param {JoinStore} store @param {"player" | "name"} key @param {string} label */
const nameField = (store, key, label) => field(label, input(key, label, {
  value: store.wish[key], placeholder: "", required: true, maxlength: NAME_CHARS, autocapitalize: "words",
  oninput: (/** @type {any} */ event) => store.fillIn({ [key]: event.target.value }),
}));

/** @param {JoinStore} store @param {Net.RunnerChoices} choices */
const pick = (store, { ready }) => picker(store.search("runners"), {
  label: "Find a runner", chosen: [store.wish.runner], choose: ({ id }) => store.fillIn({ runner: id }),
  choices: ready.map(({ id, name, taken }) => ({ id, name, text: taken ? "Has a player already" : "" })),
  empty: "The GM has no runners ready. Make one.",
});

/** @param {JoinStore} store @param {Net.RunnerChoices} choices */
function make(store, { patterns }) {
  const { pattern, wish: { numbers } } = store;
  const number = (/** @type {Net.RunnerChoicesNumber} */ { path, label, value }) => field(label, input(path, label, {
    key: `${pattern?.id} ${path}`, type: "number", inputmode: "numeric", min: 0, max: LARGEST, placeholder: value, value: numbers[path] ?? value,
    onchange: (/** @type {any} */ { target }) => store.fillIn({ numbers: { ...store.wish.numbers, [path]: target.value ? Number(target.value) : value } }),
  }));
  return [
    nameField(store, "name", "Your runner's name"),
    patterns.length > 1 && field("Start as", select("pattern", "Start as", patterns.map(({ id, name }) => [id, `Like ${name}`]),
      { value: pattern?.id, onchange: (/** @type {any} */ event) => store.fillIn({ pattern: event.target.value, numbers: {} }) })),
    Boolean(pattern?.numbers.length) && h("p.dim", {}, "Your runner comes with a starting kit. Change any of their numbers; the GM sees what you have changed."),
    [...grouped(pattern?.numbers ?? [], ({ group }) => group)].map(([group, own]) => fold(group || "Basics", own.length, h("div.numbers", {}, own.map(number)))),
  ];
}

/** @param {JoinStore} store */
const bring = (store) => field("Your runner's file",
  h("input", { type: "file", "aria-label": "Your runner's file", onchange: (/** @type {any} */ event) => ([store.file] = event.target.files) }),
  { help: "A character exported from Foundry, or a deck from cybersmily, as JSON." });

/** @param {JoinStore} store */
export function joinScreen(store) {
  const { choices, way, trouble } = store;
  if (store.ticket) {
    return h("main.splash", {}, icon("clock"), h("h1", {}, "Waiting for the GM"),
      h("p", { role: "status" }, "Keep this page open. It becomes your runner's screen when the GM agrees."),
      button("Take my request back", () => store.withdraw()));
  }
  if (!choices) return trouble && h("main.splash", {}, h("h1", {}, "No seat"), h("p", {}, trouble));
  /** @type {[string, string, string][]} */
  const ways = [["pick", "Pick one", "RUNNER"], ["make", "Make one", "edit"], ["import", "Import", "FILE"]];
  return h("main.join", {}, form("", () => store.ask(),
    h("header", {}, h("h1", {}, "Ask for a seat"), helpLink("join")),
    nameField(store, "player", "Your own name"),
    h("h2", {}, "Your runner"),
    tabs("Your runner", choices.import_bytes ? ways : ways.slice(0, 2), way, (chosen) => store.go({ way: chosen }, { replace: true })),
    h("div.way", { key: way }, way === "pick" ? pick(store, choices) : way === "make" ? make(store, choices) : bring(store)),
    trouble && h("p.fault", { role: "alert" }, trouble),
    h("button.primary", { disabled: store.busy }, "Ask the GM")));
}
