import { type OnlineRules, type OnlineState, TICKS_PER_SECOND } from "../../core/shared/mod.ts";

/** An event that has waited this long, as in a hidden tab, is no longer worth a sound. */
const STALE_TICKS = TICKS_PER_SECOND;

/** Passes each event on once, however often rollback plays it again. */
export class EventFeed {
  readonly #seen = new Set<string>();
  #beganAt = 0;
  #waiting: { tick: number; event: unknown }[] = [];

  constructor(private readonly rules: OnlineRules) {}

  /** Says at which tick the current game began. In a new game, everything can happen again. */
  begin(tick: number): void {
    if (tick > this.#beganAt) this.#seen.clear();
    this.#beganAt = Math.max(tick, this.#beganAt);
  }

  /** Looks at a state, confirmed or predicted, new or seen before. */
  scan(state: OnlineState): void {
    if (this.rules.stage(state) === "opening" && state.phaseAge === 0) this.begin(state.tick);
    if (state.tick < this.#beganAt) return;
    for (const event of state.events) {
      const id = this.rules.eventId(state, event);
      if (this.#seen.has(id)) continue;
      this.#seen.add(id);
      this.#dropStale(state.tick);
      this.#waiting.push({ tick: state.tick, event });
    }
  }

  /** The events not yet passed on, for a player who sees `tick`. */
  take(tick: number): unknown[] {
    this.#dropStale(tick);
    return this.#waiting.splice(0).map(({ event }) => event);
  }

  #dropStale(now: number): void {
    this.#waiting = this.#waiting.filter(({ tick }) => now - tick <= STALE_TICKS);
  }
}
