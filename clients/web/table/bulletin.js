// The strip under the TV's maps: the party's jobs, and the latest from the boards that they know.

import { byUrgency, isLive, jobCard, messageCard } from "../components/jobs.js";
import { h } from "../core/dom.js";
import { grouped } from "../maps/board.js";

const CARDS = 4;

/** During a run there is room only for the jobs in hand. @param {Net.View[]} runners @param {boolean} running */
export function bulletin(runners, running) {
  const currency = runners.find((view) => view.currency)?.currency ?? "";
  const jobs = [...grouped(byUrgency(runners.flatMap((view) => view.jobs)), (job) => job.id).values()]
    .map(([first]) => first).filter((job) => isLive(job) && !(running && job.state === "offered"));
  const posts = runners.flatMap((view) => view.boards.flatMap(({ name, posts: own }) => own.map((post) => ({ ...post, unread: false, board: name }))));
  const news = [...grouped(posts, (post) => `${post.board} ${post.time} ${post.text}`).values()]
    .map(([first]) => first).reverse().sort((a, b) => b.time.localeCompare(a.time));
  const shownJobs = jobs.slice(0, CARDS - Math.min(news.length, running ? 1 : 2));
  const shownNews = news.slice(0, Math.min(CARDS - shownJobs.length, running ? 1 : CARDS));
  const part = (/** @type {string} */ title, /** @type {import("../core/dom.js").Child[]} */ cards, /** @type {number} */ more) => cards.length > 0 &&
    h("section", { key: title, "aria-label": title, style: `flex:${cards.length}` }, h("h2", {}, title, more > 0 && ` · ${more} more`), h("div.pinned", {}, cards));
  return jobs.length + news.length > 0 && h("div.bulletin", { class: { running } },
    part("Jobs", shownJobs.map((job) => jobCard(job, currency)), jobs.length - shownJobs.length),
    part("News", shownNews.map((post) => messageCard(post, post.board)), 0));
}
