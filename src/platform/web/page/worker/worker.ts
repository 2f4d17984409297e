// Serves one whole version of the site from a cache. A new one takes over once all of it is there.

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. */
declare const VERSION: string;
declare const GAME_FILE: string;

// Other copies of the site may be in other folders of the same host.
const prefix = `wonderland ${self.registration.scope} `;
const cacheName = prefix + VERSION;

async function install(): Promise<void> {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(GAME_FILE)) {
    throw new Error("the host has only a part of this version so far");
  }
  const cache = await caches.open(cacheName);
  await cache.addAll([
    GAME_FILE, // Its name has its hash, so the copy that the page has just fetched will do.
    ...["manifest.json", "icon-192.png", "icon-512.png"].map(
      (name) => new Request(name, { cache: "no-cache" }),
    ),
  ]);
  await cache.put("./", page);
  await self.skipWaiting();
}

async function dropOtherVersions(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
