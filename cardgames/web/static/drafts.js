// Keeps what is typed and what is unfolded on a page, until its form is sent or the tab is closed.

import { address } from "./address.js";
import { keep, recall } from "./storage.js";

// Codes and passwords are typed in the forms of the way in, and are never kept.
const KEPT = "form:not([data-enter]) input[name], details";
const restored = new WeakMap();
let at = address();

function keyOf(node) {
  const name = node.name || node.firstChild.textContent;
  return `draft ${at} ${name} ${node.dataset.version ?? ""}`;
}

export function restoreDrafts(page, frame) {
  at = frame.address ?? "";
  for (const node of page.querySelectorAll(KEPT)) {
    const key = keyOf(node);
    if (restored.get(node) === key) continue;
    restored.set(node, key);
    const draft = recall("sessionStorage", key);
    if (draft && node.matches("details")) {
      node.open = true;
    } else if (draft) {
      node.value = draft;
      node.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
}

export function listenToDrafts(page) {
  const note = ({ target }) => {
    const draft = target.open ? "open" : target.value;
    if (target.matches(KEPT)) keep("sessionStorage", keyOf(target), draft);
  };
  page.addEventListener("input", note);
  page.addEventListener("toggle", note, true);
  page.addEventListener("submit", ({ target }) => {
    for (const node of target.querySelectorAll(KEPT)) keep("sessionStorage", keyOf(node), "");
  });
}
