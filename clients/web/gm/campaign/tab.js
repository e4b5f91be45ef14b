// The Campaign tab: what has happened between game nights, where news of it goes, and the backups.

import { button } from "../../components/controls.js";
import { h } from "../../core/dom.js";
import { backupPanel } from "./backups.js";
import { digestPanel } from "./digest.js";
import { notificationPanel } from "./notifications.js";

/** @param {import("../store.js").GmStore} store @param {Net.NetStatus} status */
export const campaignTab = (store, status) => h("div.cards", {},
  digestPanel(store, status),
  notificationPanel(store, status),
  h("div.stack", {}, backupPanel(store), button("Show the first steps again", () => store.showSteps(true))));
