import { TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import { type Game, type GameEvent, indexAt, type Level } from "../../core/waka/mod.ts";
import { isOpening } from "./timeline.ts";

/** An event that has waited this long, as in a hidden tab, is no longer worth a sound. */
const STALE_TICKS = TICKS_PER_SECOND;

/**
 * Passes each event on once, however often rollback plays it again. An event is known by what happened,
 * not by when or to whom: a fruit that the partner turns out to have reached first makes no second sound.
 */
export class EventFeed {
  readonly #level: Level;
  readonly #told = new Set<string>();
  #beganAt = 0;
  #waiting: { tick: number; event: GameEvent }[] = [];

  constructor(level: Level) {
    this.#level = level;
  }

  /** Says at which tick the current game began. In a new game, everything can happen again. */
  begin(tick: number): void {
    if (tick > this.#beganAt) this.#told.clear();
    this.#beganAt = Math.max(tick, this.#beganAt);
  }

  /** Looks at a state, confirmed or predicted, new or seen before. */
  scan(game: Game): void {
    if (isOpening(this.#level, game) && game.phaseAge === 0) this.begin(game.tick);
    if (game.tick < this.#beganAt) return;
    for (const event of game.events) {
      const name = this.#nameOf(game, event);
      if (this.#told.has(name)) continue;
      this.#told.add(name);
      this.#dropStale(game.tick);
      this.#waiting.push({ tick: game.tick, event });
    }
  }

  /** The events not yet passed on, for a player who sees `tick`. */
  take(tick: number): GameEvent[] {
    this.#dropStale(tick);
    return this.#waiting.splice(0).map(({ event }) => event);
  }

  #dropStale(now: number): void {
    this.#waiting = this.#waiting.filter(({ tick }) => now - tick <= STALE_TICKS);
  }

  // Only a lost life brings a ghost or a phase back, so the lives left tell one from the next.
  #nameOf(game: Game, event: GameEvent): string {
    if (event.type === "ate") return `cell ${indexAt(this.#level, game.players[event.seat])}`;
    if (event.type === "ateGhost") return `ghost ${event.ghost} ${game.lives}`;
    return `${event.type} ${game.phase} ${game.lives}`;
  }
}
