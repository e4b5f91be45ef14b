// QR codes, which netd works out.

import { h, memo } from "../core/dom.js";

const QUIET_ZONE = 4;

/** @param {string} rows a line for each, with "#" for a dark square @param {string} label */
export function qrCode(rows, label) {
  const lines = rows.split("\n");
  const side = lines.length + 2 * QUIET_ZONE;
  const dark = () => lines.flatMap((row, y) => [...row].map((mark, x) => (mark === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  return memo("svg.qr", { viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`, role: "img", "aria-label": label }, [rows], () => h("path", { d: dark().join("") }));
}

/** What a player scans to ask for a seat. @param {Net.JoinCode | undefined} code */
export const joinCode = (code) => code?.link && h("figure.join-code", { "data-link": code.link },
  qrCode(code.rows, "QR code to ask for a seat"),
  h("figcaption", { class: { hint: code.warning } }, code.warning || "Scan this to ask for a seat."));
