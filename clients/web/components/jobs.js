// Jobs, letters and posts, as a player and the table read them.

import { h } from "../core/dom.js";
import { tags } from "./controls.js";
import { icon } from "./icons.js";
import { sum } from "./prices.js";

/** @typedef {import("../core/dom.js").Child} Child */

/** A name after a sentence's first word: "a getaway driver", but "Wren". @param {string} name */
export const inSentence = (name) => name.replace(/^An? /, (article) => article.toLowerCase());

/** In the order in which they are listed. @type {Record<string, string>} */
const STATES = { ready: "Ready to deliver", accepted: "Taken", offered: "On offer", done: "Done", failed: "Failed" };

/** What needs doing comes first. @param {Net.Job[]} jobs */
export const byUrgency = (jobs) => [...jobs].sort((a, b) => Object.keys(STATES).indexOf(a.state) - Object.keys(STATES).indexOf(b.state));

/** @param {Net.Job} job */
export const isLive = ({ state }) => state !== "done" && state !== "failed";

/** @param {Net.Job} job @param {string} currency @param {Child[]} children */
export const jobCard = (job, currency, ...children) => h("article.card.job", { key: job.id, "data-state": job.state },
  h("h3.row", {}, icon("job"), h("span.words", {}, job.title, h("small", {}, ` for ${inSentence(job.patron)}`)), Number(job.pays) > 0 && h("span.pays", {}, sum(job.pays, currency))),
  job.text && h("p.quote", {}, job.text),
  h("p", {}, job.goal),
  job.progress && h("p.dim", {}, job.progress),
  tags([
    STATES[job.state], job.taker && `by ${job.taker}`, isLive(job) && job.deadline && `due ${job.deadline}`,
    job.state === "offered" && Number(job.advance) > 0 && `${sum(job.advance, currency)} in advance`, job.private && "private",
  ].flatMap((word) => word || [])),
  children);

/** A letter or a post. @param {{author: string, time: string, text: string, unread?: boolean}} message @param {string} [where] */
export const messageCard = ({ author, time, text, unread }, where) => h("article.card.message", { class: { unread } },
  h("h3.row", {}, h("span.words", {}, author, where && h("small", {}, ` on ${where}`)), unread && h("span.tag", {}, "new"), h("small", {}, time.slice(0, 16))),
  h("p", {}, text));
