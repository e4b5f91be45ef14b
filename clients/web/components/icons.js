// One drawing for each kind of thing, and a few for controls. Each is a stroked path on a 24 by 24 box.

import { h } from "../core/dom.js";

/** @type {Record<Net.Thing["kind"], string>} */
const KINDS = {
  OTHER: "M12 4l8 8-8 8-8-8zM12 11.5v1",
  YOU: "M12 3l7.5 17.5L12 16.5l-7.5 4z",
  RUNNER: "M12 3a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM8 7.5h8M4 21v-2l4-4h8l4 4v2z",
  ICE: "M12 2l8 4.5V14l-3 2.5V21H7v-4.5L4 14V6.5zM7.5 9l3 2.2-3 1zM16.5 9l-3 2.2 3 1zM10.3 21v-3M13.7 21v-3",
  PROGRAM: "M12 2l9 5v10l-9 5-9-5V7zM10 9l-3 3 3 3M14 9l3 3-3 3",
  GATE: "M4 21V9l4-6h8l4 6v12zM12 9a2 2 0 100 4 2 2 0 000-4zM12 13v4",
  WALL: "M3 5h18v14H3zM3 9.7h18M3 14.3h18M9 5v4.7M15 9.7v4.6M9 14.3V19",
  FILE: "M5 2.5h9l5 5v14H5zM14 2.5v5h5M8.5 12.5h7M8.5 16.5h7",
  REMOTE: "M4 15h16v6H4zM12 15V9M8.5 11a4.5 4.5 0 010-6M15.5 5a4.5 4.5 0 010 6M5.5 12a8 8 0 010-9M18.5 3a8 8 0 010 9M8 18h1",
  CPU: "M6 6h12v12H6zM10 10h4v4h-4zM9 2v4M15 2v4M9 18v4M15 18v4M2 9h4M2 15h4M18 9h4M18 15h4",
  MEMORY: "M4 6c0-4 16-4 16 0s-16 4-16 0v12c0 4 16 4 16 0V6M4 12c0 4 16 4 16 0",
  LDL: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19zM2.5 12h19M12 2.5c-5.5 5-5.5 14 0 19M12 2.5c5.5 5 5.5 14 0 19",
  FORT: "M4 21V4h4v3h2V4h4v3h2V4h4v17zM9.5 21v-5l2.5-2.5 2.5 2.5v5",
  PACKET: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  SYSOP: "M1.5 12c5-9.5 16-9.5 21 0-5 9.5-16 9.5-21 0zM12 8.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM12 11.7v.6",
  TERMINAL: "M3 4h18v13H3zM8 21h8M12 17v4M7 8l3 2.5L7 13M12.5 13H16",
};

/** @type {Record<string, string>} */
const PATHS = {
  ...KINDS,
  open: "M3 21V9l4-6M21 21V9l-4-6M3 21h3V10M21 21h-3V10",
  trace: "M12 5a7 7 0 100 14 7 7 0 000-14zM12 1v7M12 16v7M1 12h7M16 12h7",
  alarm: "M12 3l10 18H2zM12 10v5M12 17.7v.6",
  die: "M4 4h16v16H4zM8.5 8.2v.6M15.5 15.2v.6M12 11.7v.6",
  chat: "M3 4h18v12H11l-5 4v-4H3z",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l4 2",
  grid: "M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18",
  list: "M4 6h16M4 12h16M4 18h10",
  split: "M3 3h18v18H3zM3 12h18",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  play: "M7 4l13 8-13 8z",
  pause: "M8 4v16M16 4v16",
  rewind: "M11 5l-8 7 8 7zM21 5l-8 7 8 7z",
  forward: "M13 5l8 7-8 7zM3 5l8 7-8 7z",
  undo: "M9 4L4 9l5 5M4 9h10a6 6 0 010 12H9",
  redo: "M15 4l5 5-5 5M20 9H10a6 6 0 000 12h5",
  plug: "M9 2v5M15 2v5M6 7h12v5l-4 5h-4l-4-5zM12 17v5",
  shield: "M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5z",
  bolt: "M14 2L5 14h6l-1 8 9-12h-6z",
  leave: "M10 4H4v16h6M9 12h12M16 7l5 5-5 5",
  next: "M9 6l6 6-6 6",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.3 9.5a2.7 2.7 0 114 2.4c-.9.5-1.3 1-1.3 1.9M12 16.7v.3",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  close: "M6 6l12 12M18 6L6 18",
  back: "M15 6l-6 6 6 6",
  home: "M3 11l9-8 9 8M5 9.5V21h5v-6h4v6h5V9.5",
  job: "M3 8h18v12H3zM9 8V4h6v4M3 13h18M12 12v3",
  mail: "M3 5h18v14H3zM3 6l9 7 9-7",
  posts: "M3 4h18v14H3zM7 8h4v5H7zM14 8h3M14 12h3M8 18v3M16 18v3",
  shop: "M2 4h3l2.5 11h11L21 7H6M9 19v.6M17 19v.6",
  tool: "M14 3a5.5 5.5 0 00-4 8l-7 7 3 3 7-7a5.5 5.5 0 008-5l-3 2-4-3z",
  coin: "M12 3a9 9 0 100 18 9 9 0 000-18zM15 9c-6-4-9 6-3 7l3-1M7 12h6",
  sound: "M3 9h4l5-5v16l-5-5H3zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
  mute: "M3 9h4l5-5v16l-5-5H3zM16 9l5 6M21 9l-5 6",
  check: "M4 13l5 5L20 6",
};

/** An icon in a line of text. @param {string} name */
export function icon(name) {
  return h(`svg.icon.${name}`, { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
}

/** An icon on a map, centred on the origin. @param {string} name @param {number} size */
export function glyph(name, size) {
  return h("path.glyph", { d: PATHS[name], transform: `scale(${size / 24}) translate(-12 -12)` });
}
