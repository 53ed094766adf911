// Shows what the host sends, and tells it what was pressed.

import { listenToKeys } from "./keys.js";
import { paint } from "./paint.js";
import { Socket } from "./socket.js";

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;

const page = document.getElementById("page");
const offline = document.getElementById("offline");
const news = document.getElementById("news");
const socket = new Socket(show, (isDown) => {
  offline.hidden = !isDown;
  page.inert = isDown;
});
let lastTap = null;
let hasDrawings = false;

function show(frame) {
  paint(page, frame.body);
  document.title = frame.title;
  document.documentElement.lang = frame.lang;
  offline.textContent = frame.offline;
  for (const words of frame.news ?? []) {
    news.appendChild(document.createElement("p")).textContent = words;
  }
  while (news.children.length > (frame.newsKept ?? 0)) news.firstChild.remove();
  if (frame.rings && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  // One step of history, so that a phone's own Back closes a sheet and not the game.
  if (wayBack() && !history.state) history.pushState("sheet", "");
  if (!hasDrawings) fetchDrawings();
}

function wayBack() {
  return [...page.querySelectorAll("[data-key=Escape]:not([hidden])")].pop();
}

async function fetchDrawings() {
  hasDrawings = true;
  try {
    const response = await fetch("drawings.svg");
    if (!response.ok) throw new Error(response.statusText);
    const drawings = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
    document.body.append(drawings.documentElement);
  } catch {
    hasDrawings = false;
  }
}

// The second half of a double tap lands on whatever has taken the button's place.
function isEcho(event, name) {
  if (!event.detail) return false;
  const last = lastTap;
  lastTap = { name, at: event.timeStamp, x: event.clientX, y: event.clientY };
  return (
    last !== null &&
    last.name !== name &&
    lastTap.at - last.at < DOUBLE_TAP_MS &&
    Math.hypot(lastTap.x - last.x, lastTap.y - last.y) < FINGER_PX
  );
}

async function share(button) {
  if (navigator.share) return navigator.share({ url: button.dataset.share }).catch(() => {});
  [...page.querySelectorAll("input.link")]
    .find((one) => one.value === button.dataset.share)
    .select();
  // The newer clipboard is kept from pages without https, as one in a home usually is.
  if (document.execCommand("copy")) button.textContent = button.dataset.done;
}

page.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  const { dataset } = button;
  if (isEcho(event, dataset.do ?? button.textContent)) event.preventDefault();
  else if (dataset.do) socket.send({ do: dataset.do });
  else if (dataset.lang) socket.speak(dataset.lang);
  else if (dataset.share) share(button);
  else if (dataset.answer) socket.enter({ answer: dataset.answer });
  else if ("again" in dataset) socket.enter();
});

page.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  const fields = Object.fromEntries(new FormData(form));
  if ("enter" in form.dataset) socket.enter(fields);
  else socket.send({ ...fields, do: form.dataset.do });
});

page.addEventListener(
  "cancel",
  (event) => {
    event.preventDefault();
    wayBack()?.click();
  },
  true,
);

window.addEventListener("popstate", () => socket.hasNewLink || wayBack()?.click());
listenToKeys(page);
fetchDrawings();
socket.enter();
