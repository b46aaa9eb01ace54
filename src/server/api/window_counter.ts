/** The most keys that a counter holds. Past it the oldest is forgotten, so that memory stays bounded. */
export const MOST_COUNTED_KEYS = 100_000;

/** Adds up an amount for each key, and starts them all from nothing with each new window of time. */
export class WindowCounter {
  readonly #totals = new Map<string, number>();
  #window = 0;

  constructor(private readonly windowMs: number, private readonly now: () => number) {}

  /** Whole seconds until the next window. */
  get secondsLeft(): number {
    return Math.ceil((this.windowMs - this.now() % this.windowMs) / 1000);
  }

  /** Adds to a key's total for this window, and gives the total. */
  add(key: string, amount: number): number {
    const window = Math.floor(this.now() / this.windowMs);
    if (window !== this.#window) this.#totals.clear();
    this.#window = window;
    const total = (this.#totals.get(key) ?? 0) + amount;
    this.#totals.set(key, total);
    if (this.#totals.size > MOST_COUNTED_KEYS) this.#totals.delete(this.#totals.keys().next().value!);
    return total;
  }
}
