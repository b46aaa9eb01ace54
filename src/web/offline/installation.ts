// The page's side of being installed: the service worker, new versions, and files that the system opens with it.
import type { ContentOpener } from "../content_opener.ts";
import { offerUpdate } from "./update_offer.ts";

const UPDATE_CHECK_MS = 30 * 60_000;

/** Chromium's, for an installed page. */
declare const launchQueue:
  | { setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void }
  | undefined;

/** Whether a service worker holds the build that this page runs. */
function holdsThisBuild(worker: ServiceWorker): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  // This script's hash covers the main one's, and so those of all the others.
  worker.postMessage(import.meta.url, [port2]);
  return new Promise((resolve) => port1.onmessage = ({ data }) => resolve(data));
}

async function keepOfflineCopy(workers: ServiceWorkerContainer): Promise<void> {
  const check = async (otherwise?: () => void): Promise<void> => {
    if (!workers.controller) return;
    if (await holdsThisBuild(workers.controller)) document.body.dataset.offline = "ready";
    else otherwise?.();
  };
  // The first worker may be older than the page. One that takes over later is the newest.
  workers.oncontrollerchange = () => check(offerUpdate);
  void check();
  // It fails with no network, or where storage is blocked. The next check tries again.
  const update = (): Promise<unknown> =>
    workers.register("sw.js").then((registration) => registration.update()).catch(() => {});
  addEventListener("online", update);
  document.addEventListener("visibilitychange", () => document.hidden || update());
  setInterval(update, UPDATE_CHECK_MS);
  await update();
}

/** Has the site cached, watches for new versions, and opens the files that the system hands over. */
export function install(opener: ContentOpener): void {
  // A page served over plain HTTP has no service worker.
  if ("serviceWorker" in navigator) void keepOfflineCopy(navigator.serviceWorker);
  if (typeof launchQueue === "undefined") return;
  launchQueue.setConsumer(async ({ files }) =>
    opener.openFiles(await Promise.all(files.map((file) => file.getFile())), true)
  );
}
