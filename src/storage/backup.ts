import * as v from "valibot";
import { parseJson } from "../waka/files/parcel.ts";
import type { Store } from "./store.ts";

/** The largest backup that is read: more than any browser lets a site store. */
export const MAX_BACKUP_BYTES = 16 * 1024 * 1024;

const KIND = "waka-arcade-data";
const VERSION = 1;

const HeadSchema = v.object({ format: v.literal(KIND), version: v.number() });
const BodySchema = v.object({ records: v.array(v.tuple([v.string(), v.string()])) });

/** What an import did, or why it did nothing. */
export type Restored = { readonly added: number; readonly kept: number } | { readonly error: string };

/** Everything in the store as the text of a file, records that this version cannot read included. */
export function writeBackup(store: Store): string {
  const records = store.keys().map((key) => [key, store.get(key)]);
  return JSON.stringify({ format: KIND, version: VERSION, records }, null, 1);
}

/**
 * Adds a backup's records to a store. Where the store already has another under the same key, that one is
 * kept, and the backup's is offered to `onClash`, which says whether it made use of it.
 */
export function restoreBackup(
  store: Store,
  text: string,
  onClash: (key: string, text: string) => boolean,
): Restored {
  const data = parseJson(text);
  if (!v.is(HeadSchema, data)) return { error: "That file is not a Waka Arcade export." };
  if (data.version !== VERSION) return { error: "That export comes from a newer version. Reload to update." };
  if (!v.is(BodySchema, data)) return { error: "That export is damaged." };
  let [added, kept] = [0, 0];
  for (const [key, record] of data.records) {
    const present = store.get(key);
    if (present === null) store.set(key, record);
    if (present === null || (present !== record && onClash(key, record))) added++;
    else kept++;
  }
  return { added, kept };
}
