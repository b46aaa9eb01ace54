import { KEY_PREFIX, type KeyValueStore } from "./key_value_store.ts";

/** How long the events must stop for. An import sends one a record, and a watcher may read every record. */
const QUIET_MS = 50;

/** Tells a store's watchers of each burst of a window's `storage` events, once. */
export function followOtherTabs(store: KeyValueStore, window: EventTarget): void {
  let keys: string[] | null = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tell = (): void => {
    const changed = keys;
    keys = [];
    store.changed(changed);
  };
  window.addEventListener("storage", (event) => {
    const { key } = event as StorageEvent;
    // An event without a key says that the storage was cleared.
    if (key === null) keys = null;
    else if (key.startsWith(KEY_PREFIX)) keys?.push(key.slice(KEY_PREFIX.length));
    else return;
    clearTimeout(timer);
    timer = setTimeout(tell, QUIET_MS);
  });
}
