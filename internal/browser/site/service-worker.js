// Keeps the site for when there is no network. The site command puts `self.site` before this.
// A new edition waits until no tab shows the old one, so it never interrupts a game.

const { edition, index, programs } = self.site;
// There are two pages, and a browser keeps the old browsers' only if it runs that one.
const runsOldPage = new URL(self.location.href).searchParams.has("old");
const files = self.site.files.filter((file) => runsOldPage || !file.startsWith("assets/old-"));
const root = new URL(self.registration.scope);
const absolute = (file) => new URL(file, root).href;

// Several sites may share an origin, and so its caches.
const pagePrefix = `sobremesa ${root.pathname} page `;
const pageCache = pagePrefix + edition;
// The worker fills this one, as each program is first used.
const programCache = `sobremesa ${root.pathname} programs`;

async function keepPage() {
  const page = await caches.open(pageCache);
  // A name under assets/ holds its file's hash, so any copy of it is right.
  await page.addAll(
    files.map((file) => new Request(file, { cache: file.startsWith("assets/") ? "force-cache" : "reload" })),
  );
}

/** A cache that cannot be read is as good as an empty one. */
const keptFile = (file) => caches.match(absolute(file), { cacheName: pageCache, ignoreVary: true }).catch(() => null);

/** Other apps on the same origin often delete every cache but their own. */
async function keepPageAgainIfLost() {
  if (!(await keptFile(files[0]))) await keepPage();
}

async function install() {
  await keepPage();
  // What worked without a network before an update does so after it.
  const cache = await caches.open(programCache);
  const kept = (await cache.keys()).map(({ url }) => url);
  const unhashed = (url) => url.slice(0, url.lastIndexOf("-"));
  const used = programs.map(absolute).filter((url) => kept.map(unhashed).includes(unhashed(url)));
  await cache.addAll(used.filter((url) => !kept.includes(url)));
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(pagePrefix) && name !== pageCache) await caches.delete(name);
  }
  const cache = await caches.open(programCache);
  for (const { url } of await cache.keys()) {
    if (!programs.map(absolute).includes(url)) await cache.delete(url);
  }
  await self.clients.claim();
}

/** Takes over now if the tab that asks is the only one, and answers whether it did. */
async function takeOver(port) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = tabs.filter(({ url }) => url.startsWith(root.href)).length <= 1;
  if (alone) await self.skipWaiting();
  port.postMessage(alone);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(takeOver(event.ports[0])));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(root.href)) return;
  const file = url.pathname.slice(root.pathname.length);
  if (file === "" || file === "index.html") {
    event.respondWith(new Response(index, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
    // With no network, it is tried again at the next visit.
    event.waitUntil(keepPageAgainIfLost().catch(() => {}));
  } else if (files.includes(file)) {
    event.respondWith(keptFile(file).then((response) => response ?? fetch(request)));
  }
});
