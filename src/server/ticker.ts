import { TICK_MS } from "../net/mod.ts";

/** Calls `onTick` 60 times a second without drifting, and counts the ticks that came late. */
export class Ticker {
  #timer: ReturnType<typeof setTimeout>;
  #dueMs = performance.now();
  #lateTicks = 0;

  constructor(private readonly onTick: () => void) {
    this.#timer = setTimeout(() => this.#tick());
  }

  /** How many ticks had not begun by the time that the next was due. The next call makes up for them. */
  get lateTicks(): number {
    return this.#lateTicks;
  }

  /** Makes no more calls. */
  stop(): void {
    clearTimeout(this.#timer);
  }

  #tick(): void {
    const missed = Math.max(0, Math.floor((performance.now() - this.#dueMs) / TICK_MS));
    this.#lateTicks += missed;
    this.#dueMs += (missed + 1) * TICK_MS;
    this.onTick();
    this.#timer = setTimeout(() => this.#tick(), Math.max(0, Math.ceil(this.#dueMs - performance.now())));
  }
}
