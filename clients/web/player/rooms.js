// The rooms of a runner's home. Each has the offers of one group, and what they are about.

import { button, fold, iconButton, panel } from "../components/controls.js";
import { icon } from "../components/icons.js";
import { byUrgency, isLive, jobCard, messageCard } from "../components/jobs.js";
import { entry, sheet } from "../components/sheet.js";
import { h, memo } from "../core/dom.js";
import { keepScroll } from "../core/memory.js";
import { touchable } from "./foremost.js";
import { loadout } from "./loadout.js";
import { shop } from "./shop.js";

/** @typedef {import("./store.js").PlayerStore} PlayerStore */
/**
 * @typedef {object} Room
 * @property {string} name
 * @property {string} icon
 * @property {(view: Net.View) => number} [holds] how many things are in it, besides offers
 * @property {(view: Net.View) => number} [fresh] how many of them call for the player
 * @property {string} [empty] what it says when it has nothing. A room without this is then left out
 * @property {(store: PlayerStore, view: Net.View, own: Net.Offer[], all: Net.Offer[]) => import("../core/dom.js").Child} draw
 */

/** @param {Net.Offer[]} offers @param {string} thing */
const about = (offers, thing) => offers.filter((offer) => offer.thing === thing);

/** @param {{unread: boolean}[]} messages */
const unread = (messages) => messages.filter((each) => each.unread).length;

/** The order that reads out messages. They are on the screen already, so all that it does here is to mark them. @param {Net.Offer[]} offers @param {{unread: boolean}[]} messages */
const marking = (offers, messages) => offers.flatMap((offer) =>
  (!offer.line.startsWith("check ") ? offer : unread(messages) ? { ...offer, label: "Mark as read", facts: [] } : []));

/** @type {Room["draw"]} */
const fence = ({ buttons }, _view, own) => [h("p.dim", {}, "A fence pays once for each stolen secret, and you keep your copy."), buttons.list(own)];

/** With the parts of the sheet that are about no one thing, such as skills. @type {Room["draw"]} */
const yourself = ({ buttons }, view, own) =>
  [buttons.list(own), sheet(view.sheet.filter(({ rows }) => rows.length && rows.every((row) => !row.thing)), [], buttons)];

/** @type {Room["draw"]} */
const jobs = ({ buttons }, view, own, all) => [
  byUrgency(view.jobs).map((job) => jobCard(job, view.currency, buttons.list(about(all, `job-${job.id}`)))),
  buttons.list(own.filter((offer) => !view.jobs.some((job) => offer.thing === `job-${job.id}`))),
];

/** @type {Room["draw"]} */
function mail({ buttons }, { letters }, own) {
  const sending = own.filter((offer) => offer.thing !== "mail" || !offer.line.startsWith("check "));
  return [
    letters.length && sending.length ? fold("Write, send or share", sending.length, buttons.list(sending)) : buttons.list(sending),
    buttons.list(marking(own.filter((offer) => !sending.includes(offer)), letters)),
    [...letters].reverse().map((letter) => messageCard(letter)),
  ];
}

/** @type {Room["draw"]} */
const boards = ({ buttons }, view, own) => view.boards.map(({ id, name, posts }) => panel(name,
  buttons.list(marking(about(own, `board-${id}`), posts)),
  view.jobs.filter((job) => job.board === id && job.state === "offered").map((job) => jobCard(job, view.currency, buttons.list(about(touchable(view), `job-${job.id}`)))),
  posts.length ? [...posts].reverse().map((post) => messageCard(post)) : h("p.dim", {}, "Nobody has posted here.")));

/** @type {Room["draw"]} */
function files({ buttons }, view, own, all) {
  const rows = view.sheet.flatMap((section) => section.rows).filter((row) => view.files.includes(row.thing));
  return [rows.map((row) => entry(row, all, buttons, { open: rows.length === 1 })), buttons.list(own.filter((offer) => !view.files.includes(offer.thing)))];
}

/** With the parts of the sheet that its offers are about, such as a draft. @type {Room["draw"]} */
function workshop({ buttons }, view, own, all) {
  const items = new Set(view.loadout?.items.map((item) => item.thing));
  const isOwn = (/** @type {Net.Row} */ row) => Boolean(row.thing) && about(own, row.thing).length > 0;
  const sections = view.sheet
    .filter(({ rows }) => rows.some(isOwn) && !rows.some((row) => items.has(row.thing)))
    .map(({ title, rows }) => ({ title, rows: rows.filter((row) => isOwn(row) || !row.thing || !about([...view.offers, ...all], row.thing).length) }));
  const shown = new Set(sections.flatMap(({ rows }) => rows.map((row) => row.thing)).filter(Boolean));
  return [sheet(sections, own, buttons, true), buttons.folded(own.filter((offer) => !shown.has(offer.thing)), [])];
}

/** By the group of their offers, but for the boards, which share the mail's. @type {Record<string, Room>} */
export const ROOMS = {
  jobs: {
    name: "Jobs", icon: "job", draw: jobs, holds: (view) => view.jobs.length, empty: "Nobody has offered you a job yet.",
    fresh: (view) => view.jobs.filter((job) => isLive(job) && job.state !== "accepted").length,
  },
  mail: { name: "Mail", icon: "mail", draw: mail, holds: (view) => view.letters.length, fresh: (view) => unread(view.letters), empty: "You have no mail." },
  boards: {
    name: "Boards", icon: "posts", draw: boards, holds: (view) => view.boards.length, empty: "You know of no board yet.",
    fresh: (view) => unread(view.boards.flatMap((board) => board.posts)),
  },
  loadout: { name: "Loadout", icon: "CPU", draw: loadout, holds: (view) => view.loadout?.items.length ?? 0 },
  shop: { name: "Shop", icon: "shop", draw: shop, holds: (view) => view.shop.length },
  workshop: { name: "Workshop", icon: "tool", draw: workshop },
  files: { name: "Files", icon: "FILE", draw: files, holds: (view) => view.files.length, empty: "You hold no files. Those that you copy on a run are kept here." },
  fence: { name: "Fence", icon: "coin", draw: fence, empty: "A fence buys stolen files. You need to hold one, and to know of a fence." },
  runner: { name: "Yourself", icon: "RUNNER", draw: yourself },
};

/** @param {Net.Offer} offer */
const roomOf = ({ group, thing }) => (thing.startsWith("board-") ? "boards" : group.toLowerCase());

/** @param {Net.View} view @param {string} id @param {Net.Offer[]} all */
const isBare = (view, id, all) => !ROOMS[id].holds?.(view) && !all.some((offer) => roomOf(offer) === id);

/** A door to each room. In the Net, only to those that have something in them. @param {PlayerStore} store @param {Net.View} view */
export function doors(store, view) {
  const all = touchable(view);
  const rooms = Object.entries(ROOMS).filter(([id, { empty }]) => !isBare(view, id, all) || (empty && !view.jacked_in));
  return !store.program && rooms.length > 0 && h("nav.doors", { "aria-label": "Home" }, rooms.map(([id, room]) => {
    const count = room.fresh?.(view);
    return button([icon(room.icon), room.name, count ? h("b.count", { title: "New" }, count) : null], () => store.go({ tab: id }), {
      key: id, "data-room": id, class: { vacant: isBare(view, id, all) }, "aria-pressed": id === store.route.tab,
    });
  }));
}

/** @param {PlayerStore} store @param {Net.View} view @param {string} id */
export function room(store, view, id) {
  const { name, draw, empty = "There is nothing here just now." } = ROOMS[id];
  const { offers, unavailable, sheet: sections, shop: wares, loadout: held, letters, boards: known, jobs: cards, scene } = view;
  const inputs = [offers, unavailable, sections, wares, held, letters, known, cards, scene?.hint_offer, scene?.hint_value];
  return h("section.home-room", { key: id, "aria-label": name },
    h("div.row", {}, iconButton("back", "Back", () => store.go({ tab: store.parentTab })), h("h2.title", {}, icon(ROOMS[id].icon), name)),
    memo("div.contents", keepScroll(`room ${id}`), inputs, () => {
      const all = touchable(view);
      return isBare(view, id, all) ? h("p.dim", {}, empty) : draw(store, view, all.filter((offer) => roomOf(offer) === id), all);
    }));
}
