// Making a backup, carrying one to or from this device, and going back to one.

import { button, meter, panel } from "../../components/controls.js";
import { confirmed } from "../../components/dialog.js";
import { list } from "../../components/list.js";
import { h } from "../../core/dom.js";
import { entry } from "../entry.js";

/** @typedef {import("./store.js").CampaignStore} CampaignStore */

/** @type {Record<string, string>} */
const KINDS = { auto: "automatic", asked: "made by you", "before-restore": "made before a restore", uploaded: "uploaded" };
/** @type {Record<string, string>} */
const DOING = { download: "Downloading…", upload: "Uploading…", check: "Checking the backup…", restore: "Restoring. The Net will be back in a moment." };
const SHOWN = 15;

/** @param {number} seconds of Unix time */
export const realTime = (seconds) => new Date(seconds * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** @param {CampaignStore} campaign @param {Net.BackupFile} backup */
async function restore(campaign, { name }) {
  const checked = await campaign.check(name);
  if (!checked) return;
  const { made_at, other_campaign } = checked;
  const [question, effect] = other_campaign
    ? ["Replace this campaign with another?", `The backup of ${realTime(made_at)} is of another campaign. It takes this one's place, and the Net restarts. Your own link goes on working, but invite the players again.`]
    : [`Go back to the backup of ${realTime(made_at)}?`, "The prep and all play go back to that moment, and the Net restarts. Players keep their seats."];
  if (await confirmed(question, "Restore it", `${effect}\nThe present is backed up first, so you can come back to it.`)) await campaign.restore(checked);
}

/** @param {CampaignStore} campaign @param {Net.BackupFiles} kept */
function uploader(campaign, { upload_bytes }) {
  const onchange = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const backup = target.files?.length ? await campaign.upload(target.files[0]) : undefined;
    target.value = "";
    if (backup) await restore(campaign, backup);
  };
  return h("label.drop", {}, `Upload a backup to restore, of up to ${Number(upload_bytes) / 1e6} MB`,
    h("input", { type: "file", accept: ".zip", disabled: Boolean(campaign.busy), onchange }));
}

/** @param {import("../store.js").GmStore} store */
export function backupPanel(store) {
  const { campaign, campaign: { busy, carried } } = store;
  const { value: kept, trouble } = campaign.backups;
  const disabled = Boolean(busy);
  const row = (/** @type {Net.BackupFile} */ backup) => entry(realTime(backup.made_at), [KINDS[backup.kind]],
    backup.time && h("small", {}, `In the game it was ${backup.time}.`),
    button("Restore", () => restore(campaign, backup), { disabled }), button("Download", () => campaign.download(backup.name), { disabled }));
  return panel("Backups",
    button(busy === "backup" ? "Backing up…" : "Back up now", () => campaign.backUp(), { disabled }),
    DOING[busy] && h("p.hint", { role: "status" }, DOING[busy]),
    carried > 0 && meter(carried, "Carried so far"),
    trouble && h("p.fault", {}, trouble),
    kept && [
      list(store.search("backups"), {
        label: "Find a backup", items: kept.backups, key: ({ name }) => name, row, most: SHOWN,
        words: ({ made_at, kind, time }) => `${realTime(made_at)} ${KINDS[kind]} ${time}`, empty: "There are none yet. netd makes one by itself every half hour of play.",
      }),
      h("small", {}, "They are files in ", h("code", {}, kept.folder), ". Download one to another disk now and then. It holds the keys to every seat, so keep it to yourself."),
      uploader(campaign, kept),
    ]);
}
