// Carrying a backup between netd and this device, a part at a time.

import { Fault, freshId } from "../../core/gateway.js";
import { base64 } from "../files.js";

/** @typedef {import("../../core/gateway.js").Gateway} Gateway */
/** @typedef {(share: number) => void} Progress */

const PART_BYTES = 2 ** 19;

/** @param {Gateway} gateway @param {string} name @param {Progress} progress */
export async function fetchBackup(gateway, name, progress) {
  /** @type {Blob[]} */
  const parts = [];
  for (let offset = 0; ;) {
    const { data, bytes } = await gateway.insist("Gm.DownloadBackup", { name, offset: String(offset) });
    const text = atob(data);
    parts.push(new Blob([new Uint8Array(text.length).map((_, index) => text.charCodeAt(index))]));
    offset += text.length;
    if (offset >= Number(bytes)) return new Blob(parts);
    progress(offset / Number(bytes));
  }
}

/** Gives the backup as the campaign then keeps it. @param {Gateway} gateway @param {File} file @param {Progress} progress */
export async function sendBackup(gateway, file, progress) {
  const upload = { name: freshId(), bytes: String(file.size) };
  for (let offset = 0; offset <= file.size; offset += PART_BYTES) {
    const data = await base64(file, offset, offset + PART_BYTES);
    const kept = await gateway.insist("Gm.UploadBackup", { ...upload, offset: String(offset), data });
    if (kept.name) return kept;
    progress(Number(kept.bytes) / file.size);
  }
  throw new Fault("INVALID_ARGUMENT", `${file.name} changed while it was being read.`);
}
