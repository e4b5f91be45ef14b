// The page's address. A seat's link ends in "#KEY", and the reader's place follows that, as in "#KEY?tab=world&target=bank".
// A browser keeps the fragment over a reload, and never sends it in a request.

/** @typedef {Record<string, string>} Route */

export const seatKey = () => location.hash.slice(1).split("?")[0];

/** @returns {Route} */
export const readRoute = () => Object.fromEntries(new URLSearchParams(location.hash.split("?")[1]));

/** @param {Route} route @param {boolean} replace the last entry of the browser's history, so that Back skips it */
export function writeRoute(route, replace) {
  const query = new URLSearchParams(route).toString();
  history[replace ? "replaceState" : "pushState"](null, "", `#${seatKey()}${query && "?"}${query}`);
}
