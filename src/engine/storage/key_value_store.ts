/** One kind of stored record. */
export interface RecordFormat<T> {
  /** The first part of its keys. */
  readonly name: string;
  /** Written with every record. A record of another version is left alone. */
  readonly version: number;
  /** Whether an imported record takes the place of the one that is there. */
  readonly importReplaces?: boolean;
  /** Checks untrusted JSON, and gives null or throws if it is not such a record. */
  parse(data: unknown): T | null;
}

/** The keys that have changed, or null if any may have. */
export type ChangedKeys = readonly string[] | null;

/** The part of the browser's `Storage` that the game uses. Any call may throw. */
export type StorageBackend = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

/** What can go wrong with stored data. Each is reported once. */
export type StorageProblem = "cannotSave" | "setAside";

/** Every key starts with this, as other sites may share the origin. */
export const KEY_PREFIX = "waka-arcade/";

/** Texts by key, kept in the browser where it allows, and in memory where it does not. */
export class KeyValueStore {
  /** The format of every shelf made so far, by name. An import checks its records against them. */
  readonly formats = new Map<string, RecordFormat<unknown>>();
  /** Called with the key of each text that the browser has taken. */
  onStored: (key: string) => void = () => {};
  readonly #open: () => StorageBackend;
  readonly #onTrouble: (trouble: StorageProblem) => void;
  readonly #reported = new Set<StorageProblem>();
  /** Changes that the browser refused. Null is a removal. */
  readonly #unsaved = new Map<string, string | null>();
  readonly #watchers: ((keys: ChangedKeys) => void)[] = [];

  /** `open` is a function because merely reading `localStorage` throws where it is blocked. */
  constructor(open: () => StorageBackend, onTrouble: (trouble: StorageProblem) => void) {
    this.#open = open;
    this.#onTrouble = onTrouble;
  }

  /** The text under a key, if any. */
  get(key: string): string | null {
    const unsaved = this.#unsaved.get(key);
    return unsaved !== undefined
      ? unsaved
      : this.#attempt((backing) => backing.getItem(KEY_PREFIX + key), null);
  }

  /** Stores a text, or with null removes it. Says whether the browser took the change. */
  set(key: string, text: string | null): boolean {
    this.#unsaved.set(key, text);
    const taken = this.#attempt((backing) => {
      if (text === null) backing.removeItem(KEY_PREFIX + key);
      // A storage that is full may refuse even the text that it already has.
      else if (backing.getItem(KEY_PREFIX + key) !== text) backing.setItem(KEY_PREFIX + key, text);
      return this.#unsaved.delete(key);
    }, false);
    if (taken && text !== null) this.onStored(key);
    return taken;
  }

  /** Whether the last change under a key is held only in memory. */
  isUnsaved(key: string): boolean {
    return this.#unsaved.has(key);
  }

  /** Every key in use, in order. */
  keys(): string[] {
    const stored = this.#attempt(
      (backing) => Array.from({ length: backing.length }, (_, at) => backing.key(at)),
      [],
    );
    const ours = stored.flatMap((key) => key?.startsWith(KEY_PREFIX) ? key.slice(KEY_PREFIX.length) : []);
    return [...new Set([...ours, ...this.#unsaved.keys()])].filter((key) => this.#unsaved.get(key) !== null)
      .sort();
  }

  /** Calls `watcher` with the keys that another tab or an import has changed. */
  watch(watcher: (keys: ChangedKeys) => void): void {
    this.#watchers.push(watcher);
  }

  /** Tells the watchers that another tab or an import has changed these keys. */
  changed(keys: ChangedKeys): void {
    for (const watcher of this.#watchers) watcher(keys);
  }

  /** Tells the player of a trouble, unless they have been told. */
  report(trouble: StorageProblem): void {
    if (this.#reported.has(trouble)) return;
    this.#reported.add(trouble);
    this.#onTrouble(trouble);
  }

  #attempt<T>(use: (backing: StorageBackend) => T, fallback: T): T {
    try {
      return use(this.#open());
    } catch {
      this.report("cannotSave");
      return fallback;
    }
  }
}
