// Opens the gateway with the key in the link, and shows the screen for that seat.

import { h, mount } from "./dom.js";
import { Gateway } from "./gateway.js";
import { gmScreen } from "./gm/screen.js";
import { icon } from "./icons.js";
import { dismissAll, noticeStack } from "./notices.js";
import { playerScreen } from "./player.js";
import { tableScreen } from "./table.js";

const SCREENS = { PLAYER: playerScreen, PILOT: playerScreen, SPECTATOR: tableScreen, GM: gmScreen };

/** @param {string} title @param {string} text */
const splash = (title, text) => h("main.splash", {}, icon("YOU"), h("h1", {}, title), h("p", {}, text));

// The key stays in the fragment, which a browser keeps over a reload and never sends in a request.
const key = location.hash.slice(1);
const gateway = key ? new Gateway(key, dismissAll) : undefined;
/** @type {(() => import("./dom.js").Child) | undefined} */
let screen;

function page() {
  if (!gateway) return splash("No seat", "Open the link or scan the code that your GM gives you.");
  if (gateway.refused) return splash("Access denied", "This link opens no seat. Ask your GM for a new one.");
  if (gateway.entrance?.seat) screen ??= SCREENS[gateway.entrance.seat.role](gateway);
  const shown = screen?.();
  if (!shown) return splash("Dialling…", gateway.trouble);
  return [shown, gateway.trouble && h("p.trouble", { role: "status" }, icon("plug"), gateway.trouble), noticeStack()];
}

addEventListener("hashchange", () => location.reload());
mount(/** @type {Element} */ (document.getElementById("screen")), page);
