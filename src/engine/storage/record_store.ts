import type { KeyValueStore } from "./key_value_store.ts";

/** One kind of stored record. */
export interface RecordFormat<T> {
  /** The first part of its keys. */
  readonly name: string;
  /** Written with every record. A record of a later version is left alone. */
  readonly version: number;
  /** For each earlier version, what turns its data into that of the next. The stored text changes at the next `put`. */
  readonly migrations?: Readonly<Record<number, (data: unknown) => unknown>>;
  /** Whether an imported record takes the place of the one that is there. */
  readonly importReplaces?: boolean;
  /** Checks untrusted JSON of the current version, and gives null or throws if it is not such a record. */
  parse(data: unknown): T | null;
}

/** Added to a key to step past a record that cannot be read. */
export const SKIP_SUFFIX = "~";

/**
 * The records of one format, each under a key of its own, so that two tabs never write over each other's.
 * A record that is unreadable or newer stays untouched, and ours goes beside it.
 */
export class RecordStore<T> {
  readonly #store: KeyValueStore;
  readonly #format: RecordFormat<T>;

  constructor(store: KeyValueStore, format: RecordFormat<T>) {
    this.#store = store;
    this.#format = format;
    store.formats.set(format.name, format);
  }

  /** The record with this id, if there is one. */
  get(id: string): T | null {
    return this.#find(id).record;
  }

  /** Stores a record's data in place of the one with this id. Says whether it will outlast the visit. */
  put(id: string, data: unknown): boolean {
    return this.#store.set(this.#find(id).key, JSON.stringify({ version: this.#format.version, data }));
  }

  /** Removes the record with this id. */
  remove(id: string): void {
    const { key, record } = this.#find(id);
    if (record !== null) this.#store.set(key, null);
  }

  /** The key that has the record with this id, or that would take it. */
  keyOf(id: string): string {
    return this.#find(id).key;
  }

  /** Every record by its id. */
  all(): Map<string, T> {
    const prefix = `${this.#format.name}/`;
    const records = new Map<string, T>();
    for (const key of this.#store.keys()) {
      if (!key.startsWith(prefix)) continue;
      const id = key.slice(prefix.length).split(SKIP_SUFFIX)[0];
      const record = this.get(id);
      if (record !== null) records.set(id, record);
    }
    return records;
  }

  /** Calls `listener` when another tab or an import has changed records of this format. */
  watch(listener: () => void): void {
    const prefix = `${this.#format.name}/`;
    this.#store.watch((keys) => (keys?.some((key) => key.startsWith(prefix)) ?? true) && listener());
  }

  /** The record in a stored text, or null if it is unreadable or newer. */
  read(text: string): T | null {
    try {
      let { version, data } = JSON.parse(text);
      const { migrations = {} } = this.#format;
      while (Number.isInteger(version) && version in migrations) data = migrations[version++](data);
      return version === this.#format.version ? this.#format.parse(data) : null;
    } catch {
      return null;
    }
  }

  #find(id: string): { key: string; record: T | null } {
    for (let key = `${this.#format.name}/${id}`;; key += SKIP_SUFFIX) {
      const text = this.#store.get(key);
      const record = text === null ? null : this.read(text);
      if (text === null || record !== null) return { key, record };
      this.#store.report("setAside");
    }
  }
}
