// Making a backup, and going back to one.

import { button, panel } from "../../components/controls.js";
import { confirmed } from "../../components/dialog.js";
import { list } from "../../components/list.js";
import { h } from "../../core/dom.js";
import { entry } from "../entry.js";

/** @type {Record<string, string>} */
const KINDS = { auto: "automatic", asked: "made by you", "before-restore": "made before a restore" };
const SHOWN = 15;

/** @param {number} seconds of Unix time */
export const realTime = (seconds) => new Date(seconds * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** @param {import("../store.js").GmStore} store */
export function backupPanel(store) {
  const { campaign } = store;
  const { value: kept, trouble } = campaign.backups;
  const restore = async (/** @type {Net.BackupFile} */ { name, made_at }) => (await confirmed(`Go back to the backup of ${realTime(made_at)}?`, "Restore it",
    "The prep and all play go back to that moment, and the Net restarts. Players keep their seats.\nThe present is backed up first, so you can come back to it.")) && campaign.restore(name);
  const row = (/** @type {Net.BackupFile} */ backup) => entry(realTime(backup.made_at), [KINDS[backup.kind]],
    backup.time && h("small", {}, `In the game it was ${backup.time}.`),
    button("Restore", () => restore(backup), { disabled: Boolean(campaign.busy) }));
  return panel("Backups",
    button(campaign.busy === "backup" ? "Backing up…" : "Back up now", () => campaign.backUp(), { disabled: Boolean(campaign.busy) }),
    campaign.busy === "restore" && h("p.hint", { role: "status" }, "Restoring. The Net will be back in a moment."),
    trouble && h("p.fault", {}, trouble),
    kept && [
      list(store.search("backups"), {
        label: "Find a backup", items: kept.backups, key: ({ name }) => name, row, most: SHOWN,
        words: ({ made_at, kind, time }) => `${realTime(made_at)} ${KINDS[kind]} ${time}`, empty: "There are none yet. netd makes one by itself every half hour of play.",
      }),
      h("small", {}, "They are files in ", h("code", {}, kept.folder), ". Copy one to another disk now and then, and keep it to yourself."),
    ]);
}
