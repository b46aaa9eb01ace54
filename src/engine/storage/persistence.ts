import type { KeyValueStore } from "./key_value_store.ts";

const WORTH_KEEPING = /^(score|maze)\//;

/**
 * Asks the browser not to evict the store, once a score or a maze goes into it: no sooner, as Firefox asks the
 * player. A page over plain HTTP has no `manager`.
 */
export function persistWhenNeeded(
  store: KeyValueStore,
  manager?: Partial<Pick<StorageManager, "persist">>,
): void {
  let asked = false;
  store.onStored = (key) => {
    if (asked || !WORTH_KEEPING.test(key)) return;
    asked = true;
    // After a refusal the data is as safe as it was.
    manager?.persist?.().catch(() => {});
  };
}
