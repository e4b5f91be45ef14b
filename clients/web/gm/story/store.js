// The part of the GM's store that holds the story as it stands.

import { attempt, notify } from "../../components/notices.js";
import { Reading } from "../reading.js";

export class StoryStore {
  /** The place in the list of what the GM can make happen. */
  deed = 0;
  #store;

  /** @param {import("../store.js").GmStore} store */
  constructor(store) {
    this.#store = store;
    this.state = new Reading(() => store.gateway.insist("Gm.Story", {}));
    this.why = new Reading(() => store.gateway.insist("Gm.Why", { text: store.route.why }));
  }

  /** Carries out one of the GM's lines, says what came of it, and whether it was taken. @param {string} line */
  async do(line) {
    const reply = await attempt(this.#store.change("Gm.Do", { line }));
    const told = reply?.events.find((event) => event.kind === "no_effect") ?? reply?.events[0];
    if (reply?.warnings.length) notify(reply.warnings.join("\n"), "refusal");
    else if (told && !told.loud) notify(told.text, told.kind === "no_effect" ? "refusal" : "done");
    this.state.refresh();
    return Boolean(reply);
  }

  /** The name of a runner. @param {string} id */
  nameOf(id) {
    return this.#store.status?.runners.find((runner) => runner.id === id)?.name ?? id;
  }
}
