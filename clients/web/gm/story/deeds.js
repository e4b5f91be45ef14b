// What the GM can make happen in the story by hand. Each is one of the GM's lines, filled in from lists.

import { field, form, input, panel, select, textarea } from "../../components/controls.js";
import { h } from "../../core/dom.js";

/** @typedef {import("../store.js").GmStore} GmStore */
/** @typedef {Record<string, string>} Fields */

const GOALS = [["file", "take a file"], ["remote", "work a remote"], ["packet", "tap a packet"], ["patrol", "patrol"]];

/** @param {string} word @param {string} author */
const signed = (word, author) => (author ? `${word} ${author.replaceAll(":", "")}: ` : "");

/** Its name, the button's, the names of its fields, and its line. @type {[string, string, string[], (fields: Fields) => string][]} */
const DEEDS = [
  ["Send a runner mail", "Send", ["runner", "author", "text"], ({ runner, author, text }) => `runner ${runner} mail ${signed("from", author)}${text}`],
  ["Post on a board", "Post", ["board", "author", "text"], ({ board, author, text }) => `system ${board} post ${signed("as", author)}${text}`],
  ["Pay a runner", "Pay", ["runner", "amount"], ({ runner, amount }) => `runner ${runner} pay ${amount}`],
  ["Take money from a runner", "Take it", ["runner", "amount"], ({ runner, amount }) => `runner ${runner} pay -${amount}`],
  ["Raise an owner's heat", "Raise it", ["owner", "runner", "amount"], ({ owner, runner, amount }) => `heat ${owner} ${runner} +${amount}`],
  ["Send a hunter after a runner", "Send it", ["runner", "sender"], ({ runner, sender }) => `runner ${runner} hunt${sender && ` from ${sender}`}`],
  ["Make a fort harder to break into", "Harden it", ["fort"], ({ fort }) => `system ${fort} harden`],
  ["Change a fort's codes", "Change them", ["fort"], ({ fort }) => `system ${fort} recode`],
  ["Guard a fort's packets", "Guard them", ["fort"], ({ fort }) => `system ${fort} guard`],
  ["Send a rival on an errand", "Send them", ["npc", "fort", "goal"], ({ npc, fort, goal }) => `errand ${npc} ${fort} ${goal}`],
];

/** @param {GmStore} store @param {Net.NetStatus} status @param {string} name */
function blank(store, { runners, chart }, name) {
  const named = (/** @type {{id: string, name: string}[]} */ things) => things.map((each) => [each.id, each.name]);
  const forts = store.systems.filter((system) => system.kind === "fort");
  /** @param {string} label @param {string[][]} choices @param {string} [none] */
  const choose = (label, choices, none = "") => field(label, select(name, label, choices, { key: name, required: Boolean(none) }), { help: choices.length ? "" : none });
  const living = runners.filter((runner) => !runner.dead).sort((a, b) => Number(a.npc) - Number(b.npc));
  switch (name) {
    case "runner": return choose("Runner", named(living), "There are no runners yet.");
    case "npc": return choose("Rival", named(living.filter((runner) => runner.npc)), "There are no NPC runners. Add one on the Prep tab.");
    case "fort": return choose("Fort", named(forts), "There are no forts yet.");
    case "board": return choose("Board", named(forts.filter((fort) => fort.facts.includes("board"))), "No fort has a board. Give one a board on the Prep tab.");
    case "owner": return choose("Owner", Object.entries(chart?.owners ?? {}).sort(), "No fort has an owner.");
    case "sender": return choose("Sent by", [["", "Nobody in particular"], ...named(forts)]);
    case "goal": return choose("To", GOALS);
    case "author": return field("Signed", input(name, "Signed", { key: name, placeholder: "A name, if any" }));
    case "amount": return field("Amount", input(name, "Amount", { key: name, placeholder: "", type: "number", min: 1, required: true }));
    default: return h("div.whole", {}, field("Text", textarea(name, "Text", { required: true })));
  }
}

/** @param {GmStore} store @param {Net.NetStatus} status */
export function deedPanel(store, status) {
  const { story } = store;
  const [title, verb, blanks, line] = DEEDS[story.deed];
  return panel("Make something happen",
    select("deed", "What happens", DEEDS.map(([name], place) => [String(place), name]),
      { value: String(story.deed), onchange: (/** @type {any} */ event) => (story.deed = Number(event.target.value)) }),
    h("div", { key: title }, form(".fields", (fields) => story.do(line(fields)),
      blanks.map((name) => blank(store, status, name)), h("button.primary.whole", {}, verb))));
}
