// The synopsis, and the notes and endings that have come up.

import { button, panel, tags } from "../../components/controls.js";
import { icon } from "../../components/icons.js";
import { list } from "../../components/list.js";
import { h } from "../../core/dom.js";

const SHOWN = 6;

/** @param {string} text */
const paragraphs = (text) => text.split(/\n\s*\n/).filter(Boolean).map((each) => h("p", {}, each));

/** Only those that came up last are open. @param {import("../store.js").GmStore} store @param {Net.StoryStatus} story */
export function notePanel(store, { synopsis, notes }) {
  const row = (/** @type {Net.NoteStatus} */ { id, kind, title, text, read_aloud, time, shown }) =>
    h("details.note", { open: time === notes[0].time, "aria-label": title },
      h("summary", {}, icon("next"), h("b", {}, title), tags([kind === "ending" ? "an ending" : "", time, shown ? "shown to the players" : ""].filter(Boolean))),
      paragraphs(text),
      read_aloud && [h("blockquote", {}, h("small", {}, "Read aloud"), paragraphs(read_aloud)), button("Show the players", () => store.story.do(`show ${kind} ${id}`))]);
  return Boolean(synopsis || notes.length) && panel("Notes",
    synopsis && h("details.note", {}, h("summary", {}, icon("next"), h("b", {}, "Synopsis")), paragraphs(synopsis)),
    list(store.search("notes"), {
      label: "Find a note", items: notes, key: ({ kind, id }) => `${kind} ${id}`, row, most: SHOWN,
      words: ({ title, text, read_aloud }) => `${title} ${text} ${read_aloud}`, empty: "No note has come up yet.",
    }));
}
