// Where news of the Net is sent while nobody is looking.

import { button, field, fold, form, input, panel, select } from "../../components/controls.js";
import { confirmed } from "../../components/dialog.js";
import { notify } from "../../components/notices.js";
import { h } from "../../core/dom.js";
import { entry } from "../entry.js";
import { partyName } from "../runners.js";
import { views } from "./digest.js";
import { partyOf } from "./store.js";

/** @typedef {import("../store.js").GmStore} GmStore */

const AMOUNTS = [["", "Loud events, posts and finished jobs"], ["loud", "Only loud events"], ["all", "Everything"]];

/** @param {string} kind */
const inWords = (kind) => kind.replaceAll("_", " ");

/** @param {GmStore} store @param {Net.Target} target */
function targetRow({ campaign, gateway }, { number, service, masked_url, kinds, party, system, remote, fault }) {
  async function test() {
    const tried = await campaign.carryOut("test", gateway.call("Gm.TestTargets", { number }), campaign.targets);
    if (tried) notify(tried.targets[0]?.fault || "The trial message is sent.", tried.targets[0]?.fault ? "refusal" : "done");
  }
  const remove = async () => (await confirmed(`Send no more to ${service}?`, "Remove it", "Its address is forgotten."))
    && campaign.carryOut("target", gateway.call("Gm.RemoveTarget", { number }), campaign.targets);
  return entry(service, [party === undefined ? "the GM's view" : partyName(party), ...kinds.map(inWords), system && `in ${system}`, remote && `remote ${remote}`],
    [h("small", {}, masked_url), fault && h("p.fault", {}, fault)],
    button("Send a trial", test, { disabled: campaign.busy === "test" }), button("Remove", remove));
}

/** @param {GmStore} store @param {Net.NetStatus} status */
export function notificationPanel(store, { runners }) {
  const { campaign, gateway } = store;
  const { targets = [], kinds = [] } = campaign.targets.value ?? {};
  const add = async (/** @type {Record<string, string>} */ { url, view, kind, system, remote }) => Boolean(await campaign.carryOut("target",
    gateway.call("Gm.AddTarget", { url, party: partyOf(view), kinds: kind ? [kind] : [], system, remote }), campaign.targets));
  const single = kinds.filter((kind) => !AMOUNTS.some(([each]) => each === kind)).map((kind) => [kind, `Only: ${inWords(kind)}`]);
  const [gm, ...ofParties] = views(runners);
  return panel("Notifications",
    targets.map((target) => targetRow(store, target)),
    !targets.length && h("p.dim", {}, "netd can tell a chat channel or a phone what happens between games."),
    form(".stack", add,
      field("Address", input("url", "Address", { required: true, placeholder: "" }), { help: "Paste a Discord or Slack webhook's URL, or any address that Apprise knows. It is kept secret." }),
      field("It is told", select("view", "It is told", [...ofParties, [gm[0], "Everything, secrets too: for you alone"]])),
      field("About", select("kind", "About", [...AMOUNTS, ...single])),
      fold("Only in one place", "",
        field("System", select("system", "System", [["", "Anywhere"], ...store.systems.map(({ id, name }) => [id, name])])),
        field("Only when this remote is worked", input("remote", "Remote", { placeholder: "" }))),
      h("button", {}, "Add it")));
}
