// The service worker: it keeps a copy of the site, so that the arcade opens with no network.
import { PrecacheController, type PrecacheEntry } from "workbox-precaching";

/** This build's files. build.ts fills it in. */
declare const FILES: PrecacheEntry[];

// TypeScript cannot load a worker's types beside the DOM's, so these are the parts in use.
interface WorkerEvent extends Event {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
  addEventListener(type: "message", listener: (event: MessageEvent<string>) => void): void;
};

/** How long a network that does not answer holds up the start. */
const NETWORK_WAIT_MS = 1500;

const { registration, clients } = self;
const precache = new PrecacheController();
precache.addToCacheList(FILES);

/** For a file whose name holds its hash. The cache may have it from an earlier build, for a tab that is still open. */
async function cacheFirst(request: Request): Promise<Response> {
  return await caches.match(request, { ignoreVary: true }) ?? fetch(request);
}

/** For any other file, so that a visit with a network always gets the newest version. */
async function networkFirst(request: Request, path: string): Promise<Response> {
  const fetched = fetch(request).catch(() => Response.error());
  const timeout = new Promise<null>((resolve) => setTimeout(resolve, NETWORK_WAIT_MS, null));
  const response = await Promise.race([fetched, timeout]);
  const answered = response !== null && response.type !== "error" && response.status < 500;
  return answered ? response : await precache.matchPrecache(path) ?? fetched;
}

/** Deletes the files of other builds, unless an open tab or a build that is being installed may need them. */
async function dropOtherBuilds(event: WorkerEvent): Promise<void> {
  const tabs = await clients.matchAll();
  if (tabs.length === 0 && !registration.installing && !registration.waiting) await precache.activate(event);
}

self.addEventListener("install", (event) => {
  // Taking over at once is safe, as nothing is deleted until the tabs have closed.
  event.waitUntil(precache.install(event).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  const path = request.url.slice(registration.scope.length).replace(/[?#].*/s, "") || "index.html";
  if (path.startsWith("assets/")) event.respondWith(cacheFirst(request));
  else if (precache.getCacheKeyForURL(path)) event.respondWith(networkFirst(request, path));
  if (path === "index.html") event.waitUntil(dropOtherBuilds(event));
});

// A page names one of its scripts, and learns whether it is of this build.
self.addEventListener("message", ({ data, ports }) => {
  ports[0]?.postMessage(precache.getCacheKeyForURL(data) !== undefined);
});
