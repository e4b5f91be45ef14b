// The part of the GM's store that holds the Campaign tab.

import { download } from "../../components/controls.js";
import { attempt, notify } from "../../components/notices.js";
import { redraw } from "../../core/dom.js";
import { pauseToRetry } from "../../core/gateway.js";
import { Reading } from "../reading.js";
import { fetchBackup, sendBackup } from "./transfers.js";

/** In a list of whose view something is, the GM's. A party goes by its id, which has no space. */
export const GM_VIEW = "the GM";

/** @param {string} view */
export const partyOf = (view) => (view === GM_VIEW ? undefined : view);

export class CampaignStore {
  /** Which digest is shown. */
  wanted = { since: "night", view: GM_VIEW };
  /** What a new target of notifications is to hear about: one of the usual amounts, or else these kinds of event. */
  about = { amount: "", kinds: /** @type {string[]} */ ([]) };
  /** What is under way, if it takes a while. */
  busy = "";
  /** The share of a backup that has been downloaded or uploaded so far. */
  carried = 0;
  #store;

  /** @param {import("../store.js").GmStore} store */
  constructor(store) {
    this.#store = store;
    this.digest = new Reading(() => store.gateway.insist("Gm.Digest", { since: this.wanted.since, party: partyOf(this.wanted.view) }));
    this.targets = new Reading(() => store.gateway.insist("Gm.ListTargets", {}));
    this.backups = new Reading(() => store.gateway.insist("Gm.ListBackups", {}));
  }

  /** @param {Partial<CampaignStore["wanted"]>} changes */
  showDigest(changes) {
    this.wanted = { ...this.wanted, ...changes };
    this.digest.forget();
    this.#store.keepUp();
  }

  /** @template T @param {string} what @param {Promise<T>} call @param {Reading<any>} changed */
  async carryOut(what, call, changed) {
    this.busy = what;
    redraw();
    const reply = await attempt(call);
    [this.busy, this.carried] = ["", 0];
    await changed.refresh();
    return reply;
  }

  async backUp() {
    if (await this.carryOut("backup", this.#store.gateway.call("Gm.Backup", {}), this.backups)) notify("The backup is made.", "done");
  }

  /** @param {string} name */
  async download(name) {
    const file = await this.carryOut("download", fetchBackup(this.#store.gateway, name, (share) => (this.carried = share)), this.backups);
    if (file) download(`netd-${name}`, file);
  }

  /** @param {File} file */
  upload(file) {
    return this.carryOut("upload", sendBackup(this.#store.gateway, file, (share) => (this.carried = share)), this.backups);
  }

  /** The backup, if it can be restored. @param {string} name */
  check(name) {
    return this.carryOut("check", this.#store.gateway.insist("Gm.Restore", { name, dry_run: true }), this.backups);
  }

  /** The Net restarts, and nothing that this page has read holds any longer. @param {Net.BackupFile} backup */
  async restore({ name, other_campaign }) {
    const { gateway } = this.#store;
    const started = () => this.#store.status?.stamp.split(".")[0];
    const before = started();
    this.busy = "restore";
    if (await attempt(this.#store.change("Gm.Restore", { name, other_campaign }))) {
      while (started() === before && !gateway.refused) await pauseToRetry();
      location.reload();
    } else this.busy = "";
  }
}
