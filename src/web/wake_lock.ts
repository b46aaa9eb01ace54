import type { Dataset } from "../engine/scenes/mod.ts";

/** A game in which nothing has changed for this long has been left. */
const ABANDONED_SECONDS = 120;
const RUNNING = new Set<unknown>(["ready", "playing", "caught", "asking", "tumbling", "waiting"]);

/** Keeps the display on during a game, as a gamepad does not. Over plain HTTP there is no such lock. */
export class WakeLock {
  #lock: Promise<WakeLockSentinel | null> | null = null;
  #lastText = "";
  #stillSeconds = 0;

  constructor(private readonly api: Navigator["wakeLock"] | undefined) {}

  /** Takes or releases the lock, `seconds` after the last call. `dataset` is that of the cabinet being played. */
  update(dataset: Dataset | undefined, seconds: number): void {
    const text = JSON.stringify(dataset);
    this.#stillSeconds = text === this.#lastText ? this.#stillSeconds + seconds : 0;
    this.#lastText = text;
    const running = dataset && !dataset.held && RUNNING.has(dataset.phase ?? dataset.pigState);
    if (running && this.#stillSeconds < ABANDONED_SECONDS) this.#lock ??= this.#request();
    else {
      void this.#lock?.then((lock) => lock?.release());
      this.#lock = null;
    }
  }

  #request(): Promise<WakeLockSentinel | null> | null {
    const request = this.api?.request("screen").then((lock) => {
      // The browser takes it back when the tab is hidden.
      lock.onrelease = () => this.#lock === request && (this.#lock = null);
      return lock;
    }, () => null);
    return request ?? null;
  }
}
