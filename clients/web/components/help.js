// The link from a screen to its own page of the manual.

import { h } from "../core/dom.js";
import { icon } from "./icons.js";

/** By the place on a screen. A GM's tab has its own name, and a page of the Prep tab has "prep" before its name. @type {Record<string, string>} */
const PAGES = {
  player: "playing/phone.md",
  join: "playing/phone.md",
  table: "running/screens.md",
  trouble: "guide/trouble.md",
  net: "guide/first-night.md",
  story: "running/story.md",
  clock: "running/table.md",
  history: "running/table.md",
  seats: "running/screens.md",
  campaign: "running/between-games.md",
  prep: "running/prep.md",
  "prep fort": "guide/forts.md",
  "prep popup": "guide/pop-ups.md",
  "prep job": "guide/jobs.md",
  "prep trigger": "running/story.md",
  "prep story": "running/story.md",
  "prep import": "running/importing.md",
};

/** It opens beside the screen, which stays as it is. @param {string[]} places the first that has a page is taken */
export const helpLink = (...places) => h("a.help", {
  href: `manual/${PAGES[places.find((place) => place in PAGES) ?? ""] ?? ""}`, target: "_blank", rel: "noopener", "aria-label": "Help", title: "Help",
}, icon("help"));
