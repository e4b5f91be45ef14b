// Draws a tree of plain objects into the page, and changes only what differs from the last tree.
// So focus, scrolling and half-typed text survive an update, a keyed thing glides to its new place,
// and a string can only ever become a text node.

/** @typedef {Record<string, any>} Props */
/**
 * @typedef {object} Tree
 * @property {string} tag
 * @property {string} classes
 * @property {Props} props
 * @property {Tree[]} children
 * @property {string} [text]
 * @property {any} [node]
 * @property {{inputs: unknown[], draw: () => Child, unseen: boolean, sealed: boolean, stale: boolean}} [memo]
 * @property {number} [atOnce] how many of its children it has in its first frame, if not all
 * @property {unknown} [unmount] what `mounted` returned
 */
/** @typedef {Tree | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

const SVG = "http://www.w3.org/2000/svg";
const LIVE = ["value", "checked", "selected"];
const OWN = new Set(["key", "class", "drawn", "mounted"]);
const ON_WINDOW = "window:";
const CATCH_UP_MS = 120;
/** @type {Props} */
const NO_PROPS = {};
/** @type {Tree[]} */
const NO_CHILDREN = [];

/** The latest props of each node that listens. @type {WeakMap<EventTarget, Props>} */
const listening = new WeakMap();
/** What listens to the window for each node. @type {WeakMap<Node, (event: Event) => void>} */
const relays = new WeakMap();
/** The tag and the classes of each selector. @type {Map<string, string[]>} */
const selectors = new Map();
/** Those whose children are left for `later`. @type {Set<Tree>} */
const unfilled = new Set();
/** What is to be called once the page has been changed. @type {(() => void)[]} */
let hooks = [];
/** A node that is no longer drawn, but has the focus. @type {Element | undefined} */
let leaving;
/** The nodes inside which something has happened since the last draw. @type {Set<Node>} */
const touched = new Set();
/** The field whose text has been typed and not yet entered. @type {EventTarget | null} */
let typing = null;
let resized = false;
/** Whether what is out of sight is up to date, is waiting to be drawn, or is to be drawn now. @type {"drawn" | "waiting" | "due"} */
let backlog = "drawn";

/** The window's size. To ask the window itself can force a layout. */
export const windowSize = { width: innerWidth, height: innerHeight };

/**
 * An element. The selector is a tag with classes, as in "button.primary". Props are attributes, but for these:
 * - `key` tells it from its siblings, and `class` maps names to whether each applies.
 * - `onclick` and the like listen to it, and `"window:keydown"` and the like to the window, for as long as it is shown.
 * - `mounted` is called with the node when it appears, and may return a function to call when it goes.
 * - `drawn` is called after each draw, with the node and whether it is new.
 * @param {string} selector @param {Props} [props] @param {Children} children @returns {Tree}
 */
export function h(selector, props = {}, ...children) {
  const parts = selectors.get(selector) ?? parse(selector);
  let classes = parts[1];
  for (const name in props.class) if (props.class[name]) classes += classes ? ` ${name}` : name;
  return bare(parts[0], classes, props, trees(children), "");
}

/** @param {string} selector */
function parse(selector) {
  const [tag, ...classes] = selector.split(".");
  const parts = [tag, classes.join(" ")];
  selectors.set(selector, parts);
  return parts;
}

/**
 * Every tree has every field from the start, since code that meets objects of one shape runs faster.
 * @param {string} tag @param {string} classes @param {Props} props @param {Tree[]} children @param {string} text @returns {Tree}
 */
const bare = (tag, classes, props, children, text) => ({ tag, classes, props, children, text, node: undefined, memo: undefined, atOnce: undefined, unmount: undefined });

/**
 * An element whose children are costly. They are drawn again only when one of `inputs` is another value, or one of their
 * own listeners has run. What the Net has not changed stays the same object, so `view.scene` or `view.offers` will do.
 * While it is `unseen`, it is drawn a moment later, so that it does not hold up what is in sight.
 * If it is `sealed`, its listeners change nothing in it but through `inputs`, so they do not have it drawn again.
 * @param {string} selector @param {Props} props @param {unknown[]} inputs @param {() => Child} draw
 * @param {{unseen?: boolean, sealed?: boolean}} [how]
 */
export function memo(selector, props, inputs, draw, { unseen = false, sealed = false } = {}) {
  const tree = h(selector, props);
  tree.memo = { inputs, draw, unseen, sealed, stale: false };
  return tree;
}

/**
 * For an element whose children are out of sight when it first appears, being folded away or beyond the edge of what
 * scrolls. They are added once the frame has been shown, so that they do not hold up what is in sight.
 * @template {Tree | false} T @param {T} tree @param {number} [atOnce] how many of them are in sight, all the same @returns {T}
 */
export function later(tree, atOnce = 0) {
  if (tree) tree.atOnce = atOnce;
  return tree;
}

/** How many rows may be in sight. @param {number} heightPx of one, with its share of what stands above and below them */
export const screenful = (heightPx) => Math.ceil(windowSize.height / heightPx);

/** Adds all that was left for `later`. */
export function fillIn() {
  for (const tree of unfilled) { // it meets those that it adds, too
    if (tree.memo) tree.children = trees([tree.memo.draw()]);
    for (const child of tree.children.slice(tree.memo ? 0 : tree.atOnce)) add(child, tree.node, null);
  }
  unfilled.clear();
  runHooks();
}

function runHooks() {
  const due = hooks;
  hooks = [];
  for (const hook of due) hook();
}

/** Says whether a memo keeps its children in this draw. @param {Tree} tree @param {Tree | undefined} was */
function keepsChildren({ memo: own, node }, was) {
  if (!own || !was?.memo) return false;
  if (!was.memo.stale && !resized && (own.sealed || !touched.has(node)) && same(own.inputs, was.memo.inputs)) return true;
  own.stale = own.unseen && backlog !== "due";
  if (own.stale && backlog === "drawn") {
    backlog = "waiting";
    setTimeout(() => {
      backlog = "due";
      redraw();
    }, CATCH_UP_MS);
  }
  return own.stale;
}

/** @param {unknown} a @param {unknown} b @returns {boolean} */
const same = (a, b) => a === b || (Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((each, index) => same(each, b[index])));

/** @param {Children} children @param {Tree[]} [found] */
function trees(children, found = []) {
  for (let place = 0; place < children.length; place++) {
    const child = children[place];
    if (!child && child !== 0) continue;
    if (typeof child !== "object") found.push(bare("", "", NO_PROPS, NO_CHILDREN, String(child)));
    else if (Array.isArray(child)) trees(child, found);
    else found.push(child);
  }
  return found;
}

/** @param {Tree[]} siblings @returns {string[]} */
function identities(siblings) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return siblings.map(({ tag, classes, props }) => {
    const name = `${tag} ${props.key ?? classes.split(" ", 1)[0]}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${name} ${counts.get(name)}`;
  });
}

/** Most lists of siblings keep their order, and then need no identities. @param {Tree[]} before @param {Tree[]} after */
function areAlike(before, after) {
  if (before.length !== after.length) return false;
  for (let place = 0; place < after.length; place++) {
    const a = before[place], b = after[place];
    if (a.tag !== b.tag || a.props.key !== b.props.key || (a.classes !== b.classes && a.props.key === undefined)) return false;
  }
  return true;
}

/** @param {Element} parent @param {Tree[]} before @param {Tree[]} after */
function patch(parent, before, after) {
  if (!before.length) for (let place = 0; place < after.length; place++) add(after[place], parent, null);
  else if (areAlike(before, after)) for (let place = 0; place < after.length; place++) update(after[place], before[place], before[place].node);
  else rearrange(parent, before, after);
}

/** A new node is finished before it joins the page, where each change to it would cost more. @param {Tree} tree @param {Element} parent @param {Node | null} next */
function add(tree, parent, next) {
  if (tree.tag) update(tree, undefined, create(tree.tag, parent));
  else tree.node = document.createTextNode(tree.text ?? "");
  parent.insertBefore(tree.node, next);
}

/** @param {Element} parent @param {Tree[]} before @param {Tree[]} after */
function rearrange(parent, before, after) {
  const old = new Map(identities(before).map((name, index) => [name, before[index]]));
  const names = identities(after);
  const kept = new Set(names);
  const focused = document.activeElement;
  old.forEach((tree, name) => {
    if (kept.has(name)) return;
    release(tree);
    // To remove the focus has the page laid out at once. So that is left until nothing else will change.
    if (tree.node.contains(focused)) (leaving = tree.node).style.display = "none";
    else tree.node.remove();
  });
  let next = parent.firstChild;
  after.forEach((tree, index) => {
    if (next && next === leaving) next = next.nextSibling;
    const was = old.get(names[index]);
    if (!was) return add(tree, parent, next);
    // A node that is moved loses the focus, so the one that has it stays, and its siblings move round it.
    if (was.node === next || was.node.contains(focused)) next = was.node.nextSibling;
    else parent.insertBefore(was.node, next);
    return update(tree, was, was.node);
  });
}

/** @param {Tree} tree @param {Tree | undefined} was @param {any} node */
function update(tree, was, node) {
  const { props } = tree;
  tree.node = node;
  if (!tree.tag) {
    if (tree.text !== was?.text) node.data = tree.text;
    return;
  }
  if (!was && tree.atOnce !== undefined && (tree.memo || tree.atOnce < tree.children.length)) {
    unfilled.add(tree);
    patch(node, NO_CHILDREN, tree.children.slice(0, tree.atOnce));
  } else if (was && keepsChildren(tree, was)) tree.children = was.children;
  else {
    if (tree.memo) tree.children = trees([tree.memo.draw()]);
    patch(node, was?.children ?? NO_CHILDREN, tree.children);
  }
  if (tree.classes !== (was?.classes ?? "")) assign(node, "class", tree.classes || null);
  const old = was?.props ?? NO_PROPS;
  for (const name in old) if (!(name in props) && old[name] !== undefined && !OWN.has(name)) change(node, name, props, old);
  for (const name in props) if (props[name] !== old[name] && !OWN.has(name)) change(node, name, props, old);
  tree.unmount = was?.unmount;
  if (props.mounted && !was) hooks.push(() => (tree.unmount = props.mounted(node)));
  if (props.drawn) hooks.push(() => props.drawn(node, !was));
}

/** @param {any} node @param {string} name @param {Props} props @param {Props} old */
function change(node, name, props, old) {
  if (name.startsWith("on") || name.startsWith(ON_WINDOW)) {
    listening.set(node, props);
    if (!props[name] !== !old[name]) listen(node, name, Boolean(props[name]));
  } else if (name !== "value" || node !== typing || props.oninput) {
    // With `oninput` the store has the text as it is typed. Without it, the typist's text wins until they enter it.
    assign(node, name, props[name]);
  }
}

/** @param {Tree} tree */
function release({ node, props, children, unmount }) {
  if (listening.delete(node) && relays.has(node)) for (const name in props) if (name.startsWith(ON_WINDOW)) listen(node, name, false);
  children.forEach(release);
  if (typeof unmount === "function") unmount();
}

/** @param {string} tag @param {Element} parent */
function create(tag, parent) {
  return tag === "svg" || parent.namespaceURI === SVG ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** @param {any} node @param {string} name @param {any} value */
function assign(node, name, value) {
  if (LIVE.includes(name)) node[name] = value ?? "";
  else if (name === "style") node.style.cssText = value ?? "";
  else if (name.startsWith("aria-") && typeof value === "boolean") node.setAttribute(name, String(value));
  else if (value === false || value === null || value === undefined) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}

/** @param {Node} node @param {string} name of the prop @param {Event} event */
function hear(node, name, event) {
  const listener = listening.get(node)?.[name];
  if (!listener) return;
  redraw(node);
  Promise.resolve(listener(event)).finally(() => redraw(node));
}

/** @param {Event} event */
const hearOwn = (event) => hear(/** @type {Node} */ (event.currentTarget), `on${event.type}`, event);

/** @param {Node} node @param {string} name of the prop @param {boolean} wanted */
function listen(node, name, wanted) {
  const method = wanted ? "addEventListener" : "removeEventListener";
  if (!name.startsWith(ON_WINDOW)) return node[method](name.slice(2), hearOwn);
  const relay = relays.get(node) ?? ((/** @type {Event} */ event) => hear(node, ON_WINDOW + event.type, event));
  relays.set(node, relay);
  return window[method](name.slice(ON_WINDOW.length), relay);
}

let draw = () => {};
let pending = false;

/**
 * Draws again before the next frame. That happens by itself when a listener starts, when it finishes, and when netd has
 * said anything.
 * @param {Node} [changed] a node that is to be drawn again even if it is inside a `memo`
 */
export function redraw(changed) {
  for (let node = changed ?? null; node; node = node.parentNode) touched.add(node);
  if (pending) return;
  pending = true;
  requestAnimationFrame(() => {
    pending = false;
    draw();
  });
}

/** @param {Element} root @param {() => Child} view */
export function mount(root, view) {
  /** @type {Tree[]} */
  let shown = [];
  draw = () => {
    fillIn();
    const next = trees([view()]);
    patch(root, shown, next);
    leaving?.remove();
    leaving = undefined;
    [shown, resized] = [next, false];
    if (backlog === "due") backlog = "drawn";
    touched.clear();
    runHooks();
    if (unfilled.size) setTimeout(requestAnimationFrame, 0, fillIn);
  };
  for (const type of ["input", "change", "submit", "focusout"]) {
    root.addEventListener(type, (event) => (typing = type === "input" ? event.target : null), { capture: true });
  }
  addEventListener("resize", () => {
    [resized, windowSize.width, windowSize.height] = [true, innerWidth, innerHeight];
    redraw();
  });
  redraw();
}
