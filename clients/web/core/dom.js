// Draws a tree of plain objects into the page, and changes only what differs from the last tree.
// So focus, scrolling and half-typed text survive an update, a keyed thing glides to its new place,
// and a string can only ever become a text node.

/** @typedef {Record<string, any>} Props */
/**
 * @typedef {object} Tree
 * @property {string} tag
 * @property {Props} props
 * @property {Tree[]} children
 * @property {string} [text]
 * @property {any} [node]
 * @property {{inputs: unknown[], draw: () => Child, unseen?: boolean, stale?: boolean}} [memo]
 * @property {unknown} [unmount] what `mounted` returned
 */
/** @typedef {Tree | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

const SVG = "http://www.w3.org/2000/svg";
const LIVE = ["value", "checked", "selected"];
const OWN = ["key", "drawn", "mounted"];
const ON_WINDOW = "window:";
const CATCH_UP_MS = 120;

/** Each node's listeners, by the names of their props. @type {WeakMap<Node, Map<string, {listen: Function, remove: () => void}>>} */
const listeners = new WeakMap();
/** The nodes inside which something has happened since the last draw. @type {Set<Node>} */
const touched = new Set();
/** The field whose text has been typed and not yet entered. @type {EventTarget | null} */
let typing = null;
let resized = false;
/** Whether what is out of sight is up to date, is waiting to be drawn, or is to be drawn now. @type {"drawn" | "waiting" | "due"} */
let backlog = "drawn";

/**
 * An element. The selector is a tag with classes, as in "button.primary". Props are attributes, but for these:
 * - `key` tells it from its siblings, and `class` maps names to whether each applies.
 * - `onclick` and the like listen to it, and `"window:keydown"` and the like to the window, for as long as it is shown.
 * - `mounted` is called with the node when it appears, and may return a function to call when it goes.
 * - `drawn` is called after each draw, with the node and whether it is new.
 * @param {string} selector @param {Props} [props] @param {Children} children @returns {Tree}
 */
export function h(selector, props = {}, ...children) {
  const classes = selector.split(".");
  const tag = classes.shift() ?? "";
  for (const name in props.class) if (props.class[name]) classes.push(name);
  return { tag, props: { ...props, class: classes.join(" ") || null }, children: trees(children) };
}

/**
 * An element whose children are costly. They are drawn again only when one of `inputs` is another value, or one of their
 * own listeners has run. What the Net has not changed stays the same object, so `view.scene` or `view.offers` will do.
 * While it is `unseen`, it is drawn a moment later, so that it does not hold up what is in sight.
 * @param {string} selector @param {Props} props @param {unknown[]} inputs @param {() => Child} draw @param {{unseen?: boolean}} [how]
 * @returns {Tree}
 */
export const memo = (selector, props, inputs, draw, { unseen = false } = {}) => ({ ...h(selector, props), memo: { inputs, draw, unseen } });

/** Says whether a memo keeps its children in this draw. @param {Tree} tree @param {Tree | undefined} was */
function keepsChildren({ memo: own, node }, was) {
  if (!own || !was?.memo) return false;
  if (!was.memo.stale && !resized && !touched.has(node) && same(own.inputs, was.memo.inputs)) return true;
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

/** A child that is left out keeps its slot, so that its siblings keep theirs. @param {Child} child @param {Tree[]} [found] */
function trees(child, found = []) {
  if (Array.isArray(child)) for (const each of child) trees(each, found);
  else if (child && typeof child === "object") found.push(child);
  else found.push({ tag: "", props: {}, children: [], text: child || child === 0 ? String(child) : "" });
  return found;
}

/** @param {Tree[]} siblings @returns {string[]} */
function identities(siblings) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return siblings.map(({ tag, props }) => {
    const name = `${tag} ${props.key ?? props.class?.split(" ")[0] ?? ""}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${name} ${counts.get(name)}`;
  });
}

/** Most lists of siblings are new or keep their order, and then need no identities. @param {Tree} a @param {Tree} b */
const isLike = (a, b) => a.tag === b.tag && a.props.key === b.props.key && a.props.class === b.props.class;

/** @param {Element} parent @param {Tree[]} before @param {Tree[]} after @param {(() => void)[]} hooks */
function patch(parent, before, after, hooks) {
  if (before.length === after.length && after.every((tree, index) => isLike(tree, before[index]))) {
    return after.forEach((tree, index) => update(tree, before[index], before[index].node, hooks));
  }
  if (!before.length) return after.forEach((tree) => update(tree, undefined, parent.appendChild(create(tree.tag, parent)), hooks));
  const old = new Map(identities(before).map((name, index) => [name, before[index]]));
  const names = identities(after);
  const kept = new Set(names);
  for (const [name, tree] of old) {
    if (kept.has(name)) continue;
    release(tree);
    tree.node.remove();
  }
  let next = parent.firstChild;
  return after.forEach((tree, index) => {
    const was = old.get(names[index]);
    const node = was?.node ?? create(tree.tag, parent);
    // A node that is moved loses the focus, so the one that has it stays, and its siblings move round it.
    if (node === next || node.contains(document.activeElement)) next = node.nextSibling;
    else parent.insertBefore(node, next);
    update(tree, was, node, hooks);
  });
}

/** @param {Tree} tree @param {Tree | undefined} was @param {any} node @param {(() => void)[]} hooks */
function update(tree, was, node, hooks) {
  const { props } = tree;
  tree.node = node;
  if (!tree.tag) {
    if (tree.text !== (was?.text ?? "")) node.data = tree.text;
    return;
  }
  if (was && keepsChildren(tree, was)) tree.children = was.children;
  else {
    if (tree.memo) tree.children = trees(tree.memo.draw());
    patch(node, was?.children ?? [], tree.children, hooks);
  }
  for (const name in was?.props) if (!(name in props) && was.props[name] !== undefined && !OWN.includes(name)) assign(node, name, undefined);
  for (const name in props) {
    if (!was && name === "class" && !props.class) continue;
    // With `oninput` the store has the text as it is typed. Without it, the typist's text wins until they enter it.
    const halfTyped = name === "value" && node === typing && !props.oninput;
    if (props[name] !== was?.props[name] && !OWN.includes(name) && !halfTyped) assign(node, name, props[name]);
  }
  tree.unmount = was?.unmount;
  if (props.mounted && !was) hooks.push(() => (tree.unmount = props.mounted(node)));
  if (props.drawn) hooks.push(() => props.drawn(node, !was));
}

/** @param {Tree} tree */
function release({ node, children, unmount }) {
  for (const { remove } of listeners.get(node)?.values() ?? []) remove();
  children.forEach(release);
  if (typeof unmount === "function") unmount();
}

/** @param {string} tag @param {Element} parent */
function create(tag, parent) {
  if (!tag) return document.createTextNode("");
  return tag === "svg" || parent.namespaceURI === SVG ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** @param {any} node @param {string} name @param {any} value */
function assign(node, name, value) {
  if (name.startsWith("on") || name.startsWith(ON_WINDOW)) setListener(node, name, value);
  else if (LIVE.includes(name)) node[name] = value ?? "";
  else if (name === "style") node.style.cssText = value ?? "";
  else if (name.startsWith("aria-") && typeof value === "boolean") node.setAttribute(name, String(value));
  else if (value === false || value === null || value === undefined) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}

/** @param {Element} node @param {string} name @param {Function | undefined} listen */
function setListener(node, name, listen) {
  const own = listeners.get(node) ?? new Map();
  listeners.set(node, own);
  if (!listen) {
    own.get(name)?.remove();
    own.delete(name);
  } else if (own.has(name)) own.get(name).listen = listen;
  else {
    const [target, type] = name.startsWith(ON_WINDOW) ? [window, name.slice(ON_WINDOW.length)] : [node, name.slice(2)];
    const hear = (/** @type {Event} */ event) => {
      redraw(node);
      Promise.resolve(own.get(name).listen(event)).finally(() => redraw(node));
    };
    target.addEventListener(type, hear);
    own.set(name, { listen, remove: () => target.removeEventListener(type, hear) });
  }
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
    /** @type {(() => void)[]} */
    const hooks = [];
    const next = trees(view());
    patch(root, shown, next, hooks);
    [shown, resized] = [next, false];
    if (backlog === "due") backlog = "drawn";
    touched.clear();
    for (const hook of hooks) hook();
  };
  for (const type of ["input", "change", "submit", "focusout"]) {
    root.addEventListener(type, (event) => (typing = type === "input" ? event.target : null), { capture: true });
  }
  addEventListener("resize", () => {
    resized = true;
    redraw();
  });
  redraw();
}
