// The digest, and marking the end of a game night.

import { button, download, field, panel, select } from "../../components/controls.js";
import { confirmed } from "../../components/dialog.js";
import { notify } from "../../components/notices.js";
import { h } from "../../core/dom.js";
import { parties, partyName } from "../runners.js";
import { GM_VIEW, partyOf } from "./store.js";

/** @typedef {import("../store.js").GmStore} GmStore */

const SINCE = [["night", "the last game night"], ["1h", "an hour ago"], ["1d", "a day ago"], ["7d", "a week ago"], ["start", "the start"]];

/** The GM's view, and each party's. @param {Net.RunnerStatus[]} runners */
export const views = (runners) => [[GM_VIEW, "Everything"], ...parties(runners).map((party) => [party, `What the ${partyName(party).toLowerCase()} knows`])];

/** @param {GmStore} store @param {string | undefined} party */
async function endNight(store, party) {
  const whose = party === undefined ? "the game night" : `the night of the ${partyName(party).toLowerCase()}`;
  if (!(await confirmed(`End ${whose}?`, "End the night", "The next digest begins here. The pace stays as it is: choose Downtime on the Clock tab to let the days pass."))) return;
  if (await store.campaign.carryOut("night", store.change("Gm.EndNight", { party }), store.campaign.digest)) notify("The end of the night is marked.", "done");
}

/** @param {GmStore} store @param {Net.NetStatus} status */
export function digestPanel(store, { runners }) {
  const { wanted, digest: { value: digest, trouble } } = store.campaign;
  /** @param {"since" | "view"} name @param {string} label @param {string[][]} choices */
  const choice = (name, label, choices) => field(label, select(name, label, choices,
    { value: wanted[name], onchange: (/** @type {any} */ event) => store.campaign.showDigest({ [name]: event.target.value }) }));
  return panel("Digest",
    h("div.fields", {}, choice("since", "Since", SINCE), choice("view", "Showing", views(runners))),
    h("div.choices", {},
      button("End the game night", () => endNight(store, parties(runners).length > 1 ? partyOf(wanted.view) : undefined), { class: { primary: true } }),
      button("Save as Markdown", () => digest && download("digest.md", digest.text), { disabled: !digest })),
    trouble && h("p.fault", {}, trouble),
    digest && h("div.digest", {},
      h("small", {}, `From ${digest.since} to ${digest.until}`),
      !digest.sections.length && h("p", {}, "Nothing has happened."),
      digest.sections.map(({ title, lines }) => [h("h3", {}, title), h("ul", {}, lines.map((line) => h("li", {}, line)))])));
}
