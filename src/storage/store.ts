/** The part of the browser's `Storage` that the game uses. Any call may throw. */
export type Backing = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

/** What can go wrong with stored data. Each is reported once. */
export type Trouble = "cannotSave" | "setAside";

/** Every key starts with this, as other sites may share the origin. */
export const KEY_PREFIX = "waka-arcade/";

/** Texts by key, kept in the browser where it allows, and in memory where it does not. */
export class Store {
  readonly #open: () => Backing;
  readonly #onTrouble: (trouble: Trouble) => void;
  readonly #reported = new Set<Trouble>();
  /** Changes that the browser refused. Null is a removal. */
  readonly #unsaved = new Map<string, string | null>();
  readonly #watchers: ((keys: readonly string[]) => void)[] = [];

  /** `open` is a function because merely reading `localStorage` throws where it is blocked. */
  constructor(open: () => Backing, onTrouble: (trouble: Trouble) => void) {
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
    return this.#attempt((backing) => {
      if (text === null) backing.removeItem(KEY_PREFIX + key);
      else backing.setItem(KEY_PREFIX + key, text);
      return this.#unsaved.delete(key);
    }, false);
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
  watch(watcher: (keys: readonly string[]) => void): void {
    this.#watchers.push(watcher);
  }

  /** Tells the watchers that another tab or an import has changed these keys. */
  changed(keys: readonly string[]): void {
    for (const watcher of this.#watchers) watcher(keys);
  }

  /** Tells the player of a trouble, unless they have been told. */
  report(trouble: Trouble): void {
    if (this.#reported.has(trouble)) return;
    this.#reported.add(trouble);
    this.#onTrouble(trouble);
  }

  #attempt<T>(use: (backing: Backing) => T, fallback: T): T {
    try {
      return use(this.#open());
    } catch {
      this.report("cannotSave");
      return fallback;
    }
  }
}
