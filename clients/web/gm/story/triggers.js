// Triggers in play: those that are pending, all the others, and why one has or has not fired.

import { button, form, panel, select, tags } from "../../components/controls.js";
import { dialog } from "../../components/dialog.js";
import { list } from "../../components/list.js";
import { h } from "../../core/dom.js";
import { entry } from "../entry.js";
import { durationInWords } from "../words.js";

/** @typedef {import("../store.js").GmStore} GmStore */

const DELAYS = [["", "Delay…"], ["1m", "by a minute"], ["10m", "by ten minutes"], ["1h", "by an hour"], ["6h", "by six hours"], ["1d", "by a day"], ["7d", "by a week"]];
const SHOWN = 20;

/** @param {GmStore} store @param {string} why the trigger's id @param {string} title */
const whyButton = (store, why, title) => button("Why?", () => store.go({ why }), { "aria-label": `Why ${title}?` });

/** @param {GmStore} store @param {Net.StoryStatus} story @param {Net.NetStatus} status */
export function pendingPanel(store, { pending }, { turn: now }) {
  const row = (/** @type {Net.PendingTrigger} */ { id, trigger, title, turn, time, asking, cause, actions, question }) => {
    const delay = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      const { value } = target;
      target.value = "";
      return store.story.do(`trigger delay ${id} ${value}`);
    };
    return entry(title, [asking ? "waits for your answer" : `in ${durationInWords(Math.max(0, Number(turn) - Number(now)))}, at ${time}`],
      [question && h("p", {}, question), h("p", {}, `${question ? "If so, it" : "It"} will ${actions.join("; ")}.`), cause && h("small", {}, `Set off by: ${cause}`)],
      button(question ? "Yes" : "Fire now", () => store.story.do(`trigger fire ${id}`)),
      question && button("No", () => store.story.do(`trigger decline ${id}`)),
      select("delay", `Delay ${title}`, DELAYS, { onchange: delay }),
      button("Cancel", () => store.story.do(`trigger cancel ${id}`)),
      whyButton(store, trigger, title));
  };
  return panel("Pending", list(store.search("pending"), {
    label: "Find what is pending", items: pending, key: ({ id }) => id, row, most: SHOWN,
    words: ({ trigger, title, cause }) => `${trigger} ${title} ${cause}`, empty: "No trigger is waiting for its time.",
  }));
}

/** @param {GmStore} store @param {Net.StoryStatus} story */
export function triggerPanel(store, { triggers }) {
  const row = (/** @type {Net.TriggerStatus} */ { id, title, sentence, state, fired, last_fired, next }) => {
    const spent = ["off", "done"].includes(state);
    return entry(title, [state, fired ? `fired ${fired > 1 ? `${fired} times, last ` : ""}at ${last_fired}` : "", next && `next at ${next}`], h("p", {}, sentence),
      button("Fire…", () => store.go({ why: id }), { "aria-label": `Fire ${title}` }),
      button(spent ? "Let it fire again" : "Switch off", () => store.story.do(`trigger ${spent ? "on" : "off"} ${id}`), { key: String(spent) }),
      whyButton(store, id, title));
  };
  return panel("Triggers", list(store.search("triggers"), {
    label: "Find a trigger", items: triggers, key: ({ id }) => id, row, most: SHOWN, kind: ({ state }) => state,
    words: ({ id, title, sentence }) => `${id} ${title} ${sentence}`, empty: "The campaign has no triggers. Write them on the Prep tab.",
  }));
}

/** @param {GmStore} store @param {Net.NetStatus} status */
export function whyDialog(store, { runners }) {
  const [{ why: id }, { value, trouble }] = [store.route, store.story.why];
  const close = () => store.go({ why: "" }, { replace: true });
  const fire = async (/** @type {Record<string, string>} */ { runner }) => (await store.story.do(`trigger fire ${id}${runner && ` for ${runner}`}`)) && close();
  return id && dialog(value && value.title !== id ? value.title : `The trigger ${id}`, close,
    trouble && h("p.fault", {}, trouble),
    value && [
      tags([value.state]), h("p", {}, value.sentence), value.why.map((line) => h("p.dim", {}, line)),
      form(".row", fire,
        select("runner", "For whom", [["", "For nobody in particular"], ...runners.map((runner) => [runner.id, `For ${runner.name}`])]),
        h("button.primary", {}, "Fire it now")),
    ]);
}
