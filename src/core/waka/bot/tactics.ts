import { type Random, TICKS_PER_SECOND } from "../../shared/mod.ts";
import type { Game } from "../game.ts";
import { cellOf } from "../grid.ts";
import { indexAt, type Level } from "../level.ts";
import { pickupAt } from "../pickups.ts";
import { DistanceField, FruitDistanceField } from "./distance_field.ts";
import { clearanceAt } from "./search.ts";
import { Terrain } from "./terrain.ts";

/** What each cell of dead end adds to a fruit's worth. Such fruit is easiest while the ghosts still scatter. */
const DEPTH_WORTH = 0.3;
/** An eaten ghost stays off the map. */
const GHOST_WORTH = 10;

/** With more SuperFruit and cans than this, there is no need to save them. */
const MOST_SAVED = 4;
/** It wants this share of the ghosts near before it eats one. The share falls to nothing while it gets no fruit. */
const WANTED_SHARE = 0.9;
const LONGEST_WAIT_TICKS = 60 * TICKS_PER_SECOND;
const NEAR_CELLS = 6;

/** What each cell of distance from the nearest ghost is worth. Fleeing further than is ample only leads into corners. */
const CLEARANCE_WORTH = 0.05;
const AMPLE_CLEARANCE_CELLS = 4;
const OPENNESS_WORTH = 0.5;
const FRUIT_DISTANCE_COST = 0.02;
/** After this long without a fruit, room counts for nothing and distance for more, or far corners would stay uneaten. */
const HUNGRY_TICKS = 5 * TICKS_PER_SECOND;
const HUNGRY_DISTANCE_COST = 0.15;
/** Varies the paths, so that a search which failed is not repeated. */
const NOISE = 0.3;

/** Whether a game is Classic for one player: its ghosts can be foreseen, and stay off the map once eaten. */
export function suitsTactics(game: Game): boolean {
  return game.players.length === 1 && !game.haunt && !game.timers &&
    game.ghosts.some(({ present }) => present);
}

/**
 * What moves are worth to the hard bot, in fruit. It clears dead ends first, and saves its last SuperFruit and
 * cans until they will remove many ghosts.
 */
export class Tactics {
  readonly #terrain: Terrain;
  /** The cells of all that frightens the ghosts. */
  readonly #frighteners: readonly number[];
  readonly #fruitDistances: FruitDistanceField;
  readonly #near: DistanceField;
  #frightenersLeft = 0;

  constructor(private readonly level: Level, private readonly random: Random) {
    this.#terrain = new Terrain(level);
    this.#frighteners = [...level.pickups.keys()].filter((cell) =>
      level.pickups[cell] === "soda"
        ? level.sodaTicks > 0
        : level.pickups[cell] === "superFruit" && level.frightTicks > 0
    );
    this.#fruitDistances = new FruitDistanceField(level);
    this.#near = new DistanceField(level);
  }

  /** Takes note of the state that plans start from. */
  update(game: Game): void {
    this.#frightenersLeft = this.#frighteners.filter((cell) => pickupAt(this.level, game, cell)).length;
  }

  /** Does a share of finding the distances to the fruit of `game`, for `prospects`. */
  surveyFruit(game: Game): void {
    this.#fruitDistances.update(game);
  }

  /** The worth of what the move that led to `game` ate. */
  worth(game: Game): number {
    let worth = 0;
    for (const { type } of game.events) {
      if (type === "ate") worth += 1 + DEPTH_WORTH * this.#terrain.deadEndDepth(this.#cell(game));
      if (type === "ateGhost") worth += GHOST_WORTH;
    }
    return worth;
  }

  /** The further worth of a move that ate a saved pick-up, or null for another move. Too early, it is below 0. */
  spendingWorth(game: Game, before: Game, ticksWithoutFruit: number): number | null {
    const left = this.#frightenersLeft;
    if (game.frightTicks <= before.frightTicks || left > MOST_SAVED || before.fruitLeft <= left) return null;
    this.#near.clear();
    this.#near.add(this.#cell(game), 0);
    // No more cells than this can be near.
    this.#near.expand(2 * NEAR_CELLS ** 2);
    const ghosts = before.ghosts.filter(({ present }) => present);
    const near = ghosts.filter((ghost) => this.#near.distances[indexAt(this.level, ghost)] <= NEAR_CELLS);
    const share = WANTED_SHARE * (1 - ticksWithoutFruit / LONGEST_WAIT_TICKS);
    const lacking = share * ghosts.length - (before.frightTicks > 0 ? 0 : near.length);
    return GHOST_WORTH * (lacking > 0 ? -lacking : 2 + near.length);
  }

  /** Whether Waka is in a dead end. */
  isInDeadEnd(game: Game): boolean {
    return this.#terrain.deadEndDepth(this.#cell(game)) > 0;
  }

  /** How good a state is to go on from: clear of ghosts, with room to dodge, and near to fruit. */
  prospects(game: Game, ticksWithoutFruit: number): number {
    const isHungry = ticksWithoutFruit > HUNGRY_TICKS;
    const cell = this.#cell(game);
    const clearance = game.frightTicks > 0 ? Infinity : Math.sqrt(clearanceAt(game, cellOf(game.players[0])));
    const openness = isHungry || this.isInDeadEnd(game) ? 0 : this.#terrain.openness(cell);
    const cost = isHungry ? HUNGRY_DISTANCE_COST : FRUIT_DISTANCE_COST;
    return CLEARANCE_WORTH * Math.min(clearance, AMPLE_CLEARANCE_CELLS) + OPENNESS_WORTH * openness -
      cost * this.#fruitDistances.distanceAt(cell) + NOISE * this.random.fraction();
  }

  #cell(game: Game): number {
    return indexAt(this.level, game.players[0]);
  }
}
