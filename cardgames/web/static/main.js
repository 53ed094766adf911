// Shows what the host sends, and tells it what was pressed.

import { address, followFrame, listenToHistory, whereabouts } from "./address.js";
import { alertOf, listenForAlerts } from "./alerts.js";
import { listenToDrafts, restoreDrafts } from "./drafts.js";
import { listenToKeys } from "./keys.js";
import { paint } from "./paint.js";
import { Socket } from "./socket.js";

const DOUBLE_TAP_MS = 400;
const SLOW_DOUBLE_TAP_MS = 1200;
const FINGER_PX = 24;

const page = document.getElementById("page");
const offline = document.getElementById("offline");
const news = document.getElementById("news");
const socket = new Socket(show, (isDown) => {
  offline.hidden = !isDown;
  page.inert = isDown;
  // A modal question would keep the news of that from a screen reader.
  if (isDown) page.querySelector("dialog")?.close();
});
let lastTap = null;
let hasDrawings = false;

function show(frame) {
  paint(page, frame.body);
  followFrame(frame);
  restoreDrafts(page, frame);
  document.title = frame.title;
  document.documentElement.lang = frame.lang;
  offline.textContent = frame.offline;
  for (const words of frame.news ?? []) {
    news.appendChild(document.createElement("p")).textContent = words;
  }
  while (news.children.length > (frame.newsKept ?? 0)) news.firstChild.remove();
  alertOf(frame);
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
// On a new page its main button waits longer, since it may deal the cards.
function isEcho(event, button) {
  if (!event.detail) return false;
  const last = lastTap;
  const name = button.dataset.do ?? button.textContent;
  lastTap = { name, address: address(), at: event.timeStamp, x: event.clientX, y: event.clientY };
  const isWeighty = button.matches(".main") && last?.address !== lastTap.address;
  return (
    last !== null &&
    last.name !== name &&
    lastTap.at - last.at < (isWeighty ? SLOW_DOUBLE_TAP_MS : DOUBLE_TAP_MS) &&
    Math.hypot(lastTap.x - last.x, lastTap.y - last.y) < FINGER_PX
  );
}

async function share(button) {
  const shared = button.dataset.share;
  const link = [...page.querySelectorAll("input.link")].find((one) => one.value === shared);
  if (navigator.share)
    return navigator.share(link ? { url: shared } : { text: shared }).catch(() => {});
  if (link) link.select();
  else getSelection().selectAllChildren(page.querySelector(".shared"));
  // The newer clipboard is kept from pages without https, as one in a home usually is.
  if (document.execCommand("copy")) button.textContent = button.dataset.done;
}

page.addEventListener("click", (event) => {
  // The invitation goes along to the host's other address.
  if (event.target.matches("a[data-link]")) event.target.hash = location.hash;
  const button = event.target.closest("button");
  if (!button) return;
  const { dataset } = button;
  if (isEcho(event, button)) event.preventDefault();
  else if (dataset.do) socket.send({ do: dataset.do });
  else if (dataset.lang) socket.speak(dataset.lang);
  else if (dataset.share) share(button);
  else if (dataset.answer) socket.enter({ answer: dataset.answer });
  else if ("again" in dataset) socket.startAfresh();
});

page.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  const fields = Object.fromEntries(new FormData(form));
  if ("enter" in form.dataset) socket.enter(fields);
  else socket.send({ ...fields, do: form.dataset.do });
});

page.addEventListener("input", ({ target: { form } }) => {
  if (!form?.querySelector("[data-do=typing]")) return;
  socket.send({ ...Object.fromEntries(new FormData(form)), do: "typing" });
});

page.addEventListener(
  "cancel",
  (event) => {
    event.preventDefault();
    wayBack()?.click();
  },
  true,
);

listenToHistory(() => socket.hasNewLink || socket.send(whereabouts()));
listenToDrafts(page);
listenToKeys(page);
listenForAlerts(page, (fields) => socket.send(fields));
fetchDrawings();
socket.enter();
