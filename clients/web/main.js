// Opens the gateway with the key in the link, and shows the screen for that seat.

import { confirmation, dropConfirmation } from "./components/dialog.js";
import { helpLink } from "./components/help.js";
import { icon } from "./components/icons.js";
import { dismissAll, noticeStack } from "./components/notices.js";
import { seatKey } from "./core/address.js";
import { h, mount } from "./core/dom.js";
import { Gateway } from "./core/gateway.js";
import { gmScreen } from "./gm/screen.js";
import { GmStore } from "./gm/store.js";
import { joinScreen } from "./join/screen.js";
import { JoinStore } from "./join/store.js";
import { playerScreen } from "./player/screen.js";
import { PlayerStore } from "./player/store.js";
import { tableScreen } from "./table/screen.js";
import { TableStore } from "./table/store.js";

/** @typedef {import("./core/dom.js").Child} Child */
/** @typedef {{followAddress: () => void, take?: (shown: any, afresh: boolean) => void}} AnyStore */

/** @type {Record<string, [new (gateway: Gateway) => AnyStore, (store: any) => Child]>} by the seat's role */
const SCREENS = {
  PLAYER: [PlayerStore, playerScreen],
  PILOT: [PlayerStore, playerScreen],
  SPECTATOR: [TableStore, tableScreen],
  GM: [GmStore, gmScreen],
  APPLICANT: [JoinStore, joinScreen],
};

/** @param {string} title @param {string} text */
const splash = (title, text) => h("main.splash", {}, icon("YOU"), h("h1", {}, title), h("p", {}, text), helpLink("trouble"));

const key = seatKey();
const gateway = key ? new Gateway(key, dismissAll) : undefined;
/** @type {{store: AnyStore, draw: () => Child} | undefined} */
let screen;

/** @param {Gateway} entered @param {Net.Seat["role"]} role */
function openScreen(entered, role) {
  const [Store, draw] = SCREENS[role];
  const store = new Store(entered);
  document.documentElement.dataset.role = role;
  store.followAddress();
  if (store.take) entered.follow(store.take.bind(store));
  return { store, draw: () => draw(store) };
}

function page() {
  if (!gateway) return splash("No seat", "Open the link or scan the code that your GM gives you.");
  if (gateway.refused) return splash("Access denied", "This link opens no seat. Ask your GM for a new one.");
  const role = gateway.entrance?.seat?.role;
  if (role && role in SCREENS) screen ??= openScreen(gateway, role);
  const shown = screen?.draw();
  if (!shown) return splash("Dialling…", gateway.trouble);
  return [shown, gateway.trouble && h("p.trouble", { role: "status" }, icon("plug"), gateway.trouble), confirmation(), noticeStack()];
}

addEventListener("hashchange", () => {
  dropConfirmation();
  if (seatKey() === key) screen?.store.followAddress();
  else location.reload();
});
mount(/** @type {Element} */ (document.getElementById("screen")), page);
