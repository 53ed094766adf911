// The service worker. It shows a notification and opens the page at a tap, and caches nothing.

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  // Safari ends a subscription whose messages show nothing, so even an unreadable one shows.
  const { title = "cardgames", body, lang } = wordsIn(event);
  const options = { body, lang, icon: "icon.png", tag: "turn", renotify: true };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage());
});

function wordsIn(event) {
  try {
    return event.data.json() ?? {};
  } catch {
    return {};
  }
}

async function openPage() {
  const { scope } = self.registration;
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const own = pages.find((page) => page.url.split(/[?#]/)[0] === scope);
  const focused = await own?.focus().catch(() => null);
  return focused ?? self.clients.openWindow(scope);
}
