// The synopsis, and the notes and endings that have come up.

import { button, panel } from "../../components/controls.js";
import { icon } from "../../components/icons.js";
import { list } from "../../components/list.js";
import { h } from "../../core/dom.js";
import { entry } from "../entry.js";

const SHOWN = 3;

/** @param {string} text */
const paragraphs = (text) => text.split(/\n\s*\n/).filter(Boolean).map((each) => h("p", {}, each));

/** @param {import("../store.js").GmStore} store @param {Net.StoryStatus} story */
export function notePanel(store, { synopsis, notes }) {
  const row = (/** @type {Net.NoteStatus} */ { id, kind, title, text, read_aloud, time, shown }) =>
    entry(title, [kind === "ending" ? "an ending" : "", time, shown ? "shown to the players" : ""],
      [paragraphs(text), read_aloud && h("blockquote", {}, h("small", {}, "Read aloud"), paragraphs(read_aloud))],
      read_aloud && button("Show the players", () => store.story.do(`show ${kind} ${id}`)));
  return Boolean(synopsis || notes.length) && h("div.whole", {}, panel("Notes",
    synopsis && h("details", {}, h("summary", {}, icon("next"), " Synopsis"), paragraphs(synopsis)),
    list(store.search("notes"), {
      label: "Find a note", items: notes, key: ({ kind, id }) => `${kind} ${id}`, row, most: SHOWN,
      words: ({ title, text, read_aloud }) => `${title} ${text} ${read_aloud}`, empty: "No note has come up yet.",
    })));
}
