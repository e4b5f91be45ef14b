// Where news of the Net is sent while nobody is looking.

import { button, checkbox, field, fold, form, input, panel, select } from "../../components/controls.js";
import { confirmed } from "../../components/dialog.js";
import { picker } from "../../components/list.js";
import { notify } from "../../components/notices.js";
import { h } from "../../core/dom.js";
import { systemName } from "../../maps/chart.js";
import { entry } from "../entry.js";
import { partyName } from "../runners.js";
import { views } from "./digest.js";
import { partyOf } from "./store.js";

/** @typedef {import("../store.js").GmStore} GmStore */

const CHOSEN = "chosen";
const AMOUNTS = [["", "Loud events, posts and finished jobs"], ["loud", "Only loud events"], ["all", "Everything"], [CHOSEN, "Only what I choose…"]];
/** @type {Record<string, string>} */
const NAMES = { loud: "loud events", all: "everything", posted: "posts", job_done: "finished jobs" };
const SHOWN = 6;

/** @param {string} kind */
const inWords = (kind) => NAMES[kind] ?? kind.replaceAll("_", " ");

/** The topics that these kinds make up, and then the kinds that are left. @param {string[]} kinds @param {Net.Topic[]} topics */
function summary(kinds, topics) {
  const whole = topics.filter((topic) => topic.kinds.every((kind) => kinds.includes(kind)));
  return [...whole.map(({ title }) => title.toLowerCase()), ...kinds.filter((kind) => !whole.some((topic) => topic.kinds.includes(kind))).map(inWords)];
}

/** A box for each topic, with every single kind of event folded away beneath. @param {GmStore} store @param {Net.Targets} targets */
function topicBoxes(store, { topics, help }) {
  const { about } = store.campaign;
  /** @param {string[]} kinds @param {boolean} wanted */
  const set = (kinds, wanted) => (about.kinds = [...about.kinds.filter((kind) => !kinds.includes(kind)), ...(wanted ? kinds : [])]);
  // Enter in the search would send the whole form.
  const onkeydown = (/** @type {any} */ event) => event.key === "Enter" && event.target.type === "search" && event.preventDefault();
  return h("div", { role: "group", "aria-label": "Topics", onkeydown },
    topics.map(({ title, kinds }) => checkbox(title, kinds.every((kind) => about.kinds.includes(kind)), (wanted) => set(kinds, wanted))),
    h("small", {}, "A party is told only what it knows, so nothing of your triggers, notes or decisions."),
    fold("Single kinds of event", about.kinds.length || "", picker(store.search("kinds"), {
      label: "Find a kind of event", most: SHOWN, chosen: about.kinds, choose: ({ id }) => set([id], !about.kinds.includes(id)),
      choices: Object.keys(help).sort().map((id) => ({ id, name: help[id] || inWords(id), text: inWords(id) })),
    })));
}

/** @param {GmStore} store @param {Net.Target} target */
function targetRow({ campaign, gateway, status }, { number, service, masked_url, kinds, party, system, remote, fault }) {
  async function test() {
    const tried = await campaign.carryOut("test", gateway.call("Gm.TestTargets", { number }), campaign.targets);
    if (tried) notify(tried.targets[0]?.fault || "The trial message is sent.", tried.targets[0]?.fault ? "refusal" : "done");
  }
  const remove = async () => (await confirmed(`Send no more to ${service}?`, "Remove it", "Its address is forgotten."))
    && campaign.carryOut("target", gateway.call("Gm.RemoveTarget", { number }), campaign.targets);
  const facts = [party === undefined ? "the GM's view" : partyName(party), ...summary(kinds, campaign.targets.value?.topics ?? []),
    system && `in ${systemName(status?.chart, system)}`, remote && `the remote ${remote.replaceAll("-", " ")}`];
  return entry(service, facts, [h("small", {}, masked_url), fault && h("p.fault", {}, fault)],
    button("Send a trial", test, { disabled: campaign.busy === "test" }), button("Remove", remove));
}

/** @param {GmStore} store @param {Net.NetStatus} status */
export function notificationPanel(store, { runners }) {
  const { campaign, gateway } = store;
  const { about, targets: { value: known } } = campaign;
  const targets = known?.targets ?? [];
  async function add(/** @type {Record<string, string>} */ { url, view, system, remote }) {
    const kinds = about.amount === CHOSEN ? about.kinds : [about.amount].filter(Boolean);
    if (about.amount === CHOSEN && !kinds.length) return notify("Choose at least one thing for it to be told about.", "refusal");
    const added = await campaign.carryOut("target", gateway.call("Gm.AddTarget", { url, party: partyOf(view), kinds, system, remote }), campaign.targets);
    if (added) campaign.about = { amount: "", kinds: [] };
    return Boolean(added);
  }
  const [gm, ...ofParties] = views(runners);
  return panel("Notifications",
    targets.map((target) => targetRow(store, target)),
    !targets.length && h("p.dim", {}, "netd can tell a chat channel or a phone what happens between games."),
    form(".stack", add,
      field("Address", input("url", "Address", { required: true, placeholder: "" }), { help: "Paste a Discord or Slack webhook's URL, or any address that Apprise knows. It is kept secret." }),
      field("It is told", select("view", "It is told", [...ofParties, [gm[0], "Everything, secrets too: for you alone"]])),
      field("About", select("kind", "About", AMOUNTS, { value: about.amount, onchange: (/** @type {any} */ event) => (about.amount = event.target.value) }),
        { help: ["", "loud"].includes(about.amount) ? "Loud events are the big ones, such as thefts, alarms and wounds." : "" }),
      about.amount === CHOSEN && known && topicBoxes(store, known),
      fold("Only in one place", "",
        field("System", select("system", "System", [["", "Anywhere"], ...store.systems.map(({ id, name }) => [id, name])])),
        field("Only when this remote is worked", input("remote", "Remote", { placeholder: "" }))),
      h("button", {}, "Add it")));
}
