import type { RecordFormat } from "./record_format.ts";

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
  /** The format of every record store opened so far, by name. An import checks its records against them. */
  readonly formats = new Map<string, RecordFormat<unknown>>();
  /** Called with the key of each text that the browser has taken. */
  onStored: (key: string) => void = () => {};
  readonly #reported = new Set<StorageProblem>();
  /** Changes that the browser refused. Null is a removal. */
  readonly #unsaved = new Map<string, string | null>();
  readonly #watchers: ((keys: ChangedKeys) => void)[] = [];

  /** `open` is a function because merely reading `localStorage` throws where it is blocked. */
  constructor(
    private readonly open: () => StorageBackend,
    private readonly onProblem: (problem: StorageProblem) => void,
  ) {}

  /** The text under a key, if any. */
  get(key: string): string | null {
    const unsaved = this.#unsaved.get(key);
    return unsaved !== undefined
      ? unsaved
      : this.#attempt((backend) => backend.getItem(KEY_PREFIX + key), null);
  }

  /** Stores a text, or with null removes it. Says whether the browser took the change. */
  set(key: string, text: string | null): boolean {
    this.#unsaved.set(key, text);
    const taken = this.#attempt((backend) => {
      if (text === null) backend.removeItem(KEY_PREFIX + key);
      // A storage that is full may refuse even the text that it already has.
      else if (backend.getItem(KEY_PREFIX + key) !== text) backend.setItem(KEY_PREFIX + key, text);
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
      (backend) => Array.from({ length: backend.length }, (_, at) => backend.key(at)),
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

  /** Tells the player of a problem, unless they have been told. */
  report(problem: StorageProblem): void {
    if (this.#reported.has(problem)) return;
    this.#reported.add(problem);
    this.onProblem(problem);
  }

  #attempt<T>(use: (backend: StorageBackend) => T, fallback: T): T {
    try {
      return use(this.open());
    } catch {
      this.report("cannotSave");
      return fallback;
    }
  }
}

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
