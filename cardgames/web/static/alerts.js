// Tells a player that it is their turn: by a sound, a screen that stays on, or a notification.
// A browser that lacks one of these, or refuses it, goes without.

const NOTES_HZ = [659.25, 880];
const NOTE_GAP_S = 0.13;
const NOTE_S = 0.45;
const LOUDNESS = 0.2;
const LATEST_SOUND_MS = 1000;
const VIBRATE_MS = 80;

const canPush = window.isSecureContext && "serviceWorker" in navigator && "PushManager" in window;
// Only Apple's browsers have `standalone`, and they got Wake Lock and push in the same version.
const needsHomeScreen = !canPush && navigator.standalone === false && "wakeLock" in navigator;

let audio = null;
let hasTapped = false;
let isPlaying = false;
let wakeLock = null;
let isAskingForLock = false;
let isSubscribing = false;

export function listenForAlerts(page, send) {
  document.documentElement.classList.toggle("can-push", canPush);
  document.documentElement.classList.toggle("needs-home-screen", needsHomeScreen);
  for (const kind of ["click", "keydown"]) document.addEventListener(kind, noteTap, true);
  document.addEventListener("visibilitychange", () => {
    mindScreen();
    clearNotifications();
  });
  page.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button || !canPush || event.defaultPrevented) return;
    if (button.dataset.pushKey) askForNotifications(button, send);
    else if ("pushOff" in button.dataset) unsubscribe().catch(() => {});
  });
  clearNotifications();
}

export function alertOf(frame) {
  if (frame.rings && hasTapped) {
    navigator.vibrate?.(VIBRATE_MS);
    ring().catch(() => {});
  }
  if (isPlaying !== Boolean(frame.isPlaying)) {
    isPlaying = !isPlaying;
    mindScreen();
  }
}

// Sound needs a tap, and on iOS another after each interruption. Safari's Wake Lock may too.
function noteTap() {
  hasTapped = true;
  mindScreen();
  try {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  } catch {}
}

async function ring() {
  const asked = performance.now();
  if (audio.state !== "running") await audio.resume();
  if (performance.now() - asked > LATEST_SOUND_MS) return;
  for (const [place, pitch] of NOTES_HZ.entries()) {
    const start = audio.currentTime + place * NOTE_GAP_S;
    const tone = audio.createOscillator();
    const volume = audio.createGain();
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_S);
  }
}

// The browser lets go of the lock whenever the page is hidden.
async function mindScreen() {
  if (!navigator.wakeLock || isAskingForLock) return;
  if (isPlaying && !document.hidden && (!wakeLock || wakeLock.released)) {
    isAskingForLock = true;
    wakeLock = await navigator.wakeLock.request("screen").catch(() => null);
    isAskingForLock = false;
  }
  if (!isPlaying) {
    wakeLock?.release().catch(() => {});
    wakeLock = null;
  }
}

async function askForNotifications(button, send) {
  if (isSubscribing) return;
  isSubscribing = true;
  const name = button.form.dataset.do;
  const fields = await subscribe(button.dataset.pushKey).catch(() => ({ problem: "failure" }));
  isSubscribing = false;
  send({ ...fields, do: name });
}

async function subscribe(key) {
  // First, since Safari asks the player only during the tap.
  if ((await Notification.requestPermission()) !== "granted") return { problem: "permission" };
  const { pushManager } = await activated(await navigator.serviceWorker.register("worker.js"));
  // An earlier subscription may be another player's, or for a key that the host no longer has.
  await unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: bytesOf(key) };
  const { endpoint, keys } = (await pushManager.subscribe(options)).toJSON();
  return { endpoint, p256dh: keys.p256dh, auth: keys.auth };
}

function activated(registration) {
  if (registration.active) return registration;
  const worker = registration.installing ?? registration.waiting;
  return new Promise((resolve, reject) => {
    worker.addEventListener("statechange", () => {
      if (worker.state === "activated") resolve(registration);
      else if (worker.state === "redundant") reject(new Error("the worker did not start"));
    });
  });
}

async function unsubscribe() {
  const subscription = await (await ownWorker())?.pushManager.getSubscription();
  await subscription?.unsubscribe();
}

async function clearNotifications() {
  if (!canPush || document.hidden) return;
  try {
    for (const shown of (await (await ownWorker())?.getNotifications()) ?? []) shown.close();
  } catch {}
}

// Under a path, the worker of the site around the game would be found too.
async function ownWorker() {
  const found = await navigator.serviceWorker.getRegistration();
  return found?.scope === new URL("./", location.href).href ? found : null;
}

function bytesOf(key) {
  const text = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(text, (letter) => letter.charCodeAt(0));
}
