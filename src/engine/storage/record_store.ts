import type { KeyValueStore } from "./key_value_store.ts";
import { readRecord, type RecordFormat } from "./record_format.ts";

/** Added to a key to step past a record that cannot be read. */
export const SKIP_SUFFIX = "~";

/**
 * The records of one format, each under a key of its own, so that two tabs never write over each other's.
 * A record that is unreadable or newer stays untouched, and ours goes beside it.
 */
export class RecordStore<T> {
  constructor(private readonly store: KeyValueStore, private readonly format: RecordFormat<T>) {
    store.formats.set(format.name, format);
  }

  /** The record with this id, if there is one. */
  get(id: string): T | null {
    return this.#find(id).record;
  }

  /** Stores a record's data in place of the one with this id. Says whether it will outlast the visit. */
  put(id: string, data: unknown): boolean {
    return this.store.set(this.#find(id).key, JSON.stringify({ version: this.format.version, data }));
  }

  /** Removes the record with this id. */
  remove(id: string): void {
    const { key, record } = this.#find(id);
    if (record !== null) this.store.set(key, null);
  }

  /** The key that has the record with this id, or that would take it. */
  keyOf(id: string): string {
    return this.#find(id).key;
  }

  /** Every record by its id. */
  all(): Map<string, T> {
    const prefix = `${this.format.name}/`;
    const records = new Map<string, T>();
    for (const key of this.store.keys()) {
      if (!key.startsWith(prefix)) continue;
      const id = key.slice(prefix.length).split(SKIP_SUFFIX)[0];
      const record = this.get(id);
      if (record !== null) records.set(id, record);
    }
    return records;
  }

  /** Calls `listener` when another tab or an import has changed records of this format. */
  watch(listener: () => void): void {
    const prefix = `${this.format.name}/`;
    this.store.watch((keys) => (keys?.some((key) => key.startsWith(prefix)) ?? true) && listener());
  }

  #find(id: string): { key: string; record: T | null } {
    for (let key = `${this.format.name}/${id}`;; key += SKIP_SUFFIX) {
      const text = this.store.get(key);
      const record = text === null ? null : readRecord(this.format, text);
      if (text === null || record !== null) return { key, record };
      this.store.report("setAside");
    }
  }
}
