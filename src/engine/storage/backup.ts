import * as v from "valibot";
import { parseJson } from "../../core/shared/mod.ts";
import type { KeyValueStore } from "./key_value_store.ts";
import { readRecord } from "./record_format.ts";
import { RecordStore, SKIP_SUFFIX } from "./record_store.ts";

/** The largest backup that is read: more than any browser lets a site store. */
export const MAX_BACKUP_BYTES = 16 * 1024 * 1024;

const KIND = "waka-arcade-data";
const VERSION = 1;

const HeadSchema = v.object({ format: v.literal(KIND), version: v.number() });
const BodySchema = v.object({
  version: v.literal(VERSION),
  records: v.array(v.tuple([v.string(), v.string()])),
});

/** What can become of an imported record, in the words that come before their count. */
const OUTCOMES = {
  added: "Records imported",
  same: "Already here",
  kept: "Left out, as this browser has another saved in their place",
  unreadable: "Damaged, unknown or from a newer version, and set aside",
  unsaved: "Not stored, as storage is full or blocked, and gone when this page closes",
} as const;

type Outcome = keyof typeof OUTCOMES;

/** How many records had each outcome. */
export type ImportCounts = Record<Outcome, number>;

/** What an import did, or why it did nothing. */
export type ImportResult = ImportCounts | { readonly error: string };

/** Whether a text is meant to be a backup, even a damaged one or only its start. */
export function isBackup(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${KIND}"`).test(text);
}

/** Everything in the store as the text of a file, records that this version cannot read included. */
export function writeBackup(store: KeyValueStore): string {
  const records = store.keys().map((key) => [key, store.get(key)]);
  return JSON.stringify({ format: KIND, version: VERSION, records }, null, 1);
}

/** Stores a record that cannot be read beside any other, for a version that may read it. */
function setAside(store: KeyValueStore, key: string, text: string): [Outcome, key: string] {
  while ((store.get(key) ?? text) !== text) key += SKIP_SUFFIX;
  return [store.set(key, text) ? "unreadable" : "unsaved", key];
}

/** Stores one record of a backup, and gives what became of it and the key that it went to. */
function restoreRecord(store: KeyValueStore, givenKey: string, text: string): [Outcome, key: string] {
  const [, name, id] = givenKey.split(SKIP_SUFFIX)[0].match(/^([^/]+)\/(.*)/s) ?? [];
  const format = store.formats.get(name);
  if (!format || readRecord(format, text) === null) return setAside(store, givenKey, text);
  const key = new RecordStore(store, format).keyOf(id);
  const present = store.get(key);
  if (present === text && !store.isUnsaved(key)) return ["same", key];
  if (present !== null && present !== text && !format.importReplaces) return ["kept", key];
  return [store.set(key, text) ? "added" : "unsaved", key];
}

/** Adds a backup's records to a store, and tells its watchers. Only the kinds whose record store is open can be read. */
export function restoreBackup(store: KeyValueStore, text: string): ImportResult {
  if (!isBackup(text)) return { error: "That file is not a Waka Arcade export." };
  const data = parseJson(text);
  const isNewer = v.is(HeadSchema, data) && data.version > VERSION;
  if (isNewer) return { error: "That export comes from a newer version. Reload to update." };
  if (!v.is(BodySchema, data)) return { error: "That export is damaged or cut short." };
  const counts = { added: 0, same: 0, kept: 0, unreadable: 0, unsaved: 0 };
  const changed: string[] = [];
  for (const [givenKey, record] of new Map(data.records)) {
    const [outcome, key] = restoreRecord(store, givenKey, record);
    counts[outcome]++;
    if (outcome === "added" || outcome === "unsaved") changed.push(key);
  }
  store.changed(changed);
  return counts;
}

/** What an import did, in sentences. */
export function describeImport(restored: ImportResult): string {
  if ("error" in restored) return restored.error;
  return (Object.keys(OUTCOMES) as Outcome[])
    .filter((outcome) => outcome === "added" || restored[outcome] > 0)
    .map((outcome) => `${OUTCOMES[outcome]}: ${restored[outcome]}.`)
    .join(" ");
}
