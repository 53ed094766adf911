// Keeps the page's address in the browser's, so that a reload, Back and Forward return to it.

import { keep, recall } from "./storage.js";

let asked = 0;
let mayPush = false;
let latest = null;
let isGoingBack = false;

export function address() {
  return new URLSearchParams(location.search).get("at") ?? "";
}

// The message that takes the host to the browser's address, or to another one.
export function whereabouts(at = address()) {
  asked += 1;
  mayPush = false;
  const [picksAt, picks = ""] = recall("sessionStorage", "picks").split("\n");
  return { address: at, picks: picksAt === at ? picks : "", asked: String(asked) };
}

export function forgetAddress() {
  history.replaceState(null, "", location.pathname + location.hash);
}

// A frame that was on its way when Back was pressed is of the old address.
export function followFrame(frame) {
  if (frame.asked !== String(asked)) return;
  latest = frame;
  // Safari allows few changes to the history, so the picks are kept apart from it.
  keep("sessionStorage", "picks", `${frame.address}\n${frame.picks}`);
  const [was, now] = [address(), frame.address];
  if (now !== was && !isGoingBack) {
    const query = String(new URLSearchParams({ at: now })).replaceAll("%2F", "/");
    const url = `?${query}${location.hash}`;
    if (mayPush && now === history.state?.from) {
      isGoingBack = true;
      history.back();
    } else if (mayPush && (was === "home" || now.startsWith(`${was}/`))) {
      history.pushState({ from: was }, "", url);
    } else {
      history.replaceState(history.state, "", url);
    }
  }
  mayPush = true;
}

export function listenToHistory(go) {
  window.addEventListener("popstate", () => {
    if (!isGoingBack) return go();
    isGoingBack = false;
    followFrame(latest);
  });
}
