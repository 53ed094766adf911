// Makes the page match a tree of [tag, attributes, ...children], in which a string is text.
// Elements are kept where they can be, and with them the focus, the scroll and what is typed.

import { moveCards, notePositions } from "./motion.js";
import { markScrolling, reveal } from "./viewport.js";

const SVG = "http://www.w3.org/2000/svg";
const SVG_TAGS = new Set(["svg", "use", "path"]);

export function paint(root, tree) {
  const before = root.firstChild;
  const hadFocus = root.contains(document.activeElement);
  const positions = notePositions(root);
  fill(root, [tree]);
  const dialog = root.querySelector("dialog:not([open])");
  const first = root.querySelector("[data-first]");
  if (dialog) {
    dialog.showModal();
    dialog.tabIndex = -1;
    dialog.focus();
  } else if (first && root.firstChild !== before && matchMedia("(pointer: fine)").matches) {
    first.focus();
  } else if (hadFocus && !root.contains(document.activeElement)) {
    root.firstChild.tabIndex = -1;
    root.firstChild.focus({ preventScroll: true });
  }
  reveal(root);
  if (root.firstChild === before) moveCards(root, positions);
  markScrolling();
}

function fill(parent, trees) {
  let node = parent.firstChild;
  for (const tree of trees) {
    // Something that comes or goes, such as a warning, must not cost its neighbours their place.
    if (node && !fits(node, tree) && node.nextSibling && fits(node.nextSibling, tree)) {
      node = node.nextSibling;
      node.previousSibling.remove();
    }
    if (!node || !fits(node, tree)) node = parent.insertBefore(create(tree), node);
    update(node, tree);
    node = node.nextSibling;
  }
  while (node) {
    const next = node.nextSibling;
    node.remove();
    node = next;
  }
}

function fits(node, tree) {
  if (typeof tree === "string") return node.nodeType === Node.TEXT_NODE;
  const [tag, { id = "", name = null }] = tree;
  return node.localName === tag && node.id === id && node.getAttribute("name") === name;
}

function create(tree) {
  if (typeof tree === "string") return document.createTextNode(tree);
  const [tag] = tree;
  return SVG_TAGS.has(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function update(node, tree) {
  if (typeof tree === "string") {
    if (node.data !== tree) node.data = tree;
    return;
  }
  const [, attributes, ...children] = tree;
  const version = node.dataset.version;
  for (const name of node.getAttributeNames()) {
    if (!(name in attributes) && name !== "open" && name !== "tabindex") node.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
  }
  if (version !== node.dataset.version) node.value = node.defaultValue;
  fill(node, children);
}
