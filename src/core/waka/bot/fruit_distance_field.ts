import type { Game } from "../game.ts";
import type { Level } from "../level.ts";
import { pickupAt } from "../pickups.ts";
import { Flood } from "./flood.ts";

const LOOKS_PER_TICK = 2000;
const SPREADS_PER_TICK = 400;

/** How far each cell is from fruit. A large maze takes several ticks to survey, so it may lag a little. */
export class FruitDistanceField {
  #known: Flood;
  #spare: Flood;
  #survey: Generator<void> | null = null;
  #surveyed: Game | null = null;

  constructor(private readonly level: Level) {
    this.#known = new Flood(level);
    this.#spare = new Flood(level);
  }

  /** Cells to walk from the cell at `index` to the nearest fruit, or `UNREACHED`. */
  distanceAt(index: number): number {
    return this.#known.distances[index];
  }

  /** Does one tick's share of keeping up with the game. Returns whether it was up to date already. */
  follow(game: Game): boolean {
    const fresh = this.#surveyed?.eaten.every((word, at) => word === game.eaten[at]) ?? false;
    if (!fresh) this.#survey ??= this.#surveyOf(game);
    if (this.#survey?.next().done) this.#survey = null;
    return fresh;
  }

  *#surveyOf(game: Game): Generator<void> {
    const flood = this.#spare;
    flood.clear();
    for (let from = 0; from < this.level.pickups.length; from += LOOKS_PER_TICK) {
      if (from > 0) yield;
      this.#addFruit(flood, game, from);
    }
    while (!flood.spread(SPREADS_PER_TICK)) yield;
    [this.#known, this.#spare] = [flood, this.#known];
    this.#surveyed = game;
  }

  #addFruit(flood: Flood, game: Game, from: number): void {
    const end = Math.min(from + LOOKS_PER_TICK, this.level.pickups.length);
    for (let index = from; index < end; index++) {
      const pickup = pickupAt(this.level, game, index);
      if (pickup !== null && pickup !== "soda") flood.add(index, 0);
    }
  }
}
