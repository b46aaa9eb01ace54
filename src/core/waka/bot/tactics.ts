import { type Random, TICKS_PER_SECOND } from "../../shared/mod.ts";
import type { Game } from "../game.ts";
import { cellOf, distanceSquared } from "../grid.ts";
import { indexAt, type Level } from "../level.ts";
import { pickupAt } from "../pickups.ts";
import { DistanceField, UNREACHED } from "./distance_field.ts";
import { Terrain } from "./terrain.ts";

/** Rates a cell for an escape to step into. `clearance` is its straight-line distance from the nearest ghost. */
export type EscapeGuide = (game: Game, cell: number, clearance: number) => number;

/** With more SuperFruit and cans than this, there is no need to save them. */
const MOST_SAVED = 4;
/** After this long without a fruit, it goes to a saved one and waits there for the ghosts. */
const SEEK_AFTER_TICKS = 10 * TICKS_PER_SECOND;
/** It wants this share of the ghosts near before it eats one. The share falls to nothing as it waits. */
const WANTED_SHARE = 0.7;
const LONGEST_WAIT_TICKS = 50 * TICKS_PER_SECOND;
const NEAR_CELLS = 5;
/** What each near ghost adds to the worth of eating one, in fruit. */
const NEAR_GHOST_WORTH = 4;

/** Fleeing further than this only leads into corners. */
const AMPLE_CLEARANCE_CELLS = 3;
const OPENNESS_WEIGHT = 2;
const DEAD_END_WEIGHT = 100;
/** Varies the escapes, so that a search which failed at one cell is not repeated at the next. */
const GUIDE_NOISE = 0.5;
/** How many moves more than the shortest way a run for a SuperFruit may take. */
const DETOUR_CELLS = 25;

/** Whether a game is Classic for one player: its ghosts can be foreseen, and stay off the map once eaten. */
export function suitsTactics(game: Game): boolean {
  return game.players.length === 1 && !game.haunt && !game.timers &&
    game.ghosts.some(({ present }) => present);
}

/**
 * What the hard bot knows beyond its search. It saves its last SuperFruit and cans until they will remove many
 * ghosts or save its life, and looks for escapes where there is room.
 */
export class Tactics {
  readonly #terrain: Terrain;
  /** The cells of all that frightens the ghosts. */
  readonly #frighteners: readonly number[];
  readonly #toSaved: DistanceField;
  #saved: readonly number[] = [];
  #lastChange = { fruitLeft: -1, lives: -1, tick: 0 };
  #ticksWithoutFruit = 0;
  #isSaving = false;

  constructor(private readonly level: Level, private readonly random: Random) {
    this.#terrain = new Terrain(level);
    this.#frighteners = [...level.pickups.keys()].filter((cell) =>
      level.pickups[cell] === "soda"
        ? level.sodaTicks > 0
        : level.pickups[cell] === "superFruit" && level.frightTicks > 0
    );
    this.#toSaved = new DistanceField(level);
  }

  /** Takes note of the state that the next plan starts from. */
  update(game: Game): void {
    const { fruitLeft, lives, tick } = game;
    const last = this.#lastChange;
    if (fruitLeft !== last.fruitLeft || lives !== last.lives || tick < last.tick) {
      this.#lastChange = { fruitLeft, lives, tick };
    }
    this.#ticksWithoutFruit = tick - this.#lastChange.tick;
    const left = this.#frighteners.filter((cell) => pickupAt(this.level, game, cell));
    const saved = left.length <= MOST_SAVED && fruitLeft > left.length ? left : [];
    if (`${saved}` !== `${this.#saved}`) {
      this.#saved = saved;
      this.#toSaved.clear();
      for (const cell of saved) this.#toSaved.add(cell, 0);
      this.#toSaved.expand(Infinity);
    }
    this.#isSaving = this.#cellsToSaved(game) !== UNREACHED;
  }

  /** Distances to the saved pick-ups, when they should take the place of those to fruit. */
  detour(game: Game): ArrayLike<number> | null {
    const isKeptFromFruit = game.frightTicks === 0 && this.#ticksWithoutFruit > SEEK_AFTER_TICKS;
    return this.#isSaving && isKeptFromFruit ? this.#toSaved.distances : null;
  }

  /** The worth in fruit of the move that led to `game`, if it ate a saved pick-up. Too early, it is below 0. */
  spendingWorth(game: Game): number | null {
    if (!this.#isSaving || !game.events.some((event) => event.type === "ate" && event.pickup !== "fruit")) {
      return null;
    }
    const self = cellOf(game.players[0]);
    const ghosts = game.ghosts.filter(({ present }) => present);
    const near = ghosts.filter((ghost) => distanceSquared(cellOf(ghost), self) <= NEAR_CELLS ** 2);
    const share = WANTED_SHARE * Math.max(0, 1 - this.#ticksWithoutFruit / LONGEST_WAIT_TICKS);
    return 1 + NEAR_GHOST_WORTH * (near.length - share * ghosts.length);
  }

  /** Leads an escape out of dead ends and corners. */
  readonly toRoom: EscapeGuide = (_, cell, clearance) =>
    Math.min(clearance, AMPLE_CLEARANCE_CELLS) + OPENNESS_WEIGHT * this.#terrain.openness(cell) -
    DEAD_END_WEIGHT * this.#terrain.deadEndDepth(cell) + GUIDE_NOISE * this.random.fraction();

  /** Leads an escape from `start` to a saved pick-up and then on to room, or null if that cannot help. */
  toSaved(start: Game, moveTicks: number): EscapeGuide | null {
    if (!this.#isSaving || start.frightTicks > 0) return null;
    const lastTick = start.tick + (this.#cellsToSaved(start) + DETOUR_CELLS) * moveTicks;
    return (game, cell, clearance) =>
      game.frightTicks === 0 && game.tick < lastTick
        ? this.random.fraction() - this.#toSaved.distances[cell]
        : this.toRoom(game, cell, clearance);
  }

  #cellsToSaved(game: Game): number {
    return this.#toSaved.distances[indexAt(this.level, game.players[0])];
  }
}
