// What the stores of the three screens have in common.
//
// A store holds all of one screen's state, in plain fields, and has a method for each thing that can be done there.
// The screen is a function from the store to a tree. Change a field in a listener, and the page follows.

import { readRoute, writeRoute } from "./address.js";
import { redraw } from "./dom.js";

/** @typedef {{text: string, kind: string, more?: number}} Search what has been typed and chosen above a list, and how many more rows were asked for */

/** @template {import("./address.js").Route} Route */
export class Store {
  /** The reader's place, which Back and a reload keep. Change it with `go`. @type {Readonly<Route>} */
  route;
  #home;
  /** @type {Map<string, Search>} */
  #searches = new Map();

  /** @param {import("./gateway.js").Gateway} gateway @param {Route} home every key of the route, with its default */
  constructor(gateway, home) {
    this.gateway = gateway;
    this.route = this.#home = home;
  }

  /** @param {Partial<Route>} changes @param {{replace?: boolean}} [how] `replace` is for a move that Back should not undo */
  go(changes, { replace = false } = {}) {
    const route = { ...this.route, ...changes };
    if (Object.keys(route).every((name) => route[name] === this.route[name])) return;
    writeRoute(Object.fromEntries(Object.entries(route).filter(([name, value]) => value !== this.#home[name])), replace);
    this.followAddress();
  }

  /** Goes to the place that the address names. */
  followAddress() {
    const before = this.route;
    this.route = { ...this.#home, ...readRoute() };
    this.arrived(before);
    redraw();
  }

  /** The state of the list or picker with this name. @param {string} name */
  search(name) {
    const search = this.#searches.get(name) ?? { text: "", kind: "" };
    this.#searches.set(name, search);
    return search;
  }

  /** A store's own version loads what the new place needs. It is called at the start and after each move. @param {Route} _before */
  arrived(_before) {}
}
