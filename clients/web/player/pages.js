// What an event has to read at length: a file, or the summary of a run.

import { button, panel } from "../components/controls.js";
import { dialog, reader } from "../components/dialog.js";
import { pageId } from "../components/feed.js";
import { entry } from "../components/sheet.js";
import { h } from "../core/dom.js";

/** @param {import("./store.js").PlayerStore} store */
export function pageDialog(store) {
  const event = store.route.page ? store.feed.events.filter((each) => each.page && pageId(each) === store.route.page).pop() : undefined;
  if (!event?.page) return null;
  const [{ title, text, sections }, close] = [event.page, () => store.shut("page")];
  const done = button("Done", close, { class: { primary: true, go: true } });
  if (text && !sections.length) return reader(title, text, close, done);
  return dialog(title, close,
    h("p", {}, text || event.text),
    h("div.reader.summary", { tabindex: 0 }, sections.map((section) => panel(section.title, section.rows.map((row) => entry(row, [], store.buttons))))),
    done);
}
