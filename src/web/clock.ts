import { TICKS_PER_SECOND } from "../core/shared/mod.ts";

const MOST_CATCH_UP_TICKS = TICKS_PER_SECOND / 4;

/** Turns the display's frames, at any rate, into 60 ticks a second. */
export class TickClock {
  // Half a tick in hand keeps a 60 Hz display at one tick a frame, though its times jitter.
  #owedTicks = 0.5;

  /** How many ticks to run in a frame that came `seconds` after the last. A stall is mostly forgiven. */
  advance(seconds: number): number {
    this.#owedTicks += Math.min(seconds * TICKS_PER_SECOND, MOST_CATCH_UP_TICKS);
    const ticks = Math.floor(this.#owedTicks);
    this.#owedTicks -= ticks;
    return ticks;
  }
}
