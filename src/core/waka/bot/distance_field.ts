import { type Direction, DIRECTIONS } from "../../shared/mod.ts";
import type { Game, Ghost } from "../game.ts";
import { ghostWays } from "../ghosts.ts";
import { exitBit } from "../grid.ts";
import { indexAt, indexBeside, type Level } from "../level.ts";
import { pickupAt } from "../pickups.ts";

/** The distance of a cell that a field has not reached. */
export const UNREACHED = 0xffff;

/** Walking distances from the nearest of some cells, found breadth first and a slice at a time. */
export class DistanceField {
  /** In cells, by cell index. */
  readonly distances: Uint16Array;
  readonly #queue: Uint16Array;
  #head = 0;
  #tail = 0;

  constructor(private readonly level: Level) {
    this.distances = new Uint16Array(level.exits.length).fill(UNREACHED);
    this.#queue = new Uint16Array(level.exits.length);
  }

  /** Forgets every distance. */
  clear(): void {
    this.distances.fill(UNREACHED);
    this.#head = this.#tail = 0;
  }

  /** Expands from this cell too, unless it has been reached already. */
  add(index: number, distance: number): void {
    if (this.distances[index] !== UNREACHED) return;
    this.distances[index] = distance;
    this.#queue[this.#tail++] = index;
  }

  /** Expands from a ghost's cell by the given ways only, since a ghost cannot turn back. */
  addGhost(ghost: Ghost, ways: readonly Direction[] = ghostWays(this.level, ghost)): void {
    const index = indexAt(this.level, ghost);
    for (const way of ways) this.add(indexBeside(this.level, index, way), 1);
    this.distances[index] = 0;
  }

  /** Expands from up to `cells` more cells. Returns whether there is nowhere left to go. */
  expand(cells: number): boolean {
    const { level, distances } = this;
    for (let left = cells; left > 0 && this.#head < this.#tail; left--) {
      const index = this.#queue[this.#head++];
      for (const dir of DIRECTIONS) {
        if (level.exits[index] & exitBit(dir)) this.add(indexBeside(level, index, dir), distances[index] + 1);
      }
    }
    return this.#head === this.#tail;
  }
}

const SCANNED_CELLS_PER_TICK = 2000;
const EXPANDED_CELLS_PER_TICK = 400;

/** How far each cell is from fruit. A large maze takes several ticks to cover, so it may lag a little. */
export class FruitDistanceField {
  #current: DistanceField;
  #spare: DistanceField;
  #rebuild: Generator<void> | null = null;
  #builtFor: Game | null = null;

  constructor(private readonly level: Level) {
    this.#current = new DistanceField(level);
    this.#spare = new DistanceField(level);
  }

  /** Cells to walk from the cell at `index` to the nearest fruit, or `UNREACHED`. */
  distanceAt(index: number): number {
    return this.#current.distances[index];
  }

  /** Does one tick's share of keeping up with the game. Returns whether it was up to date already. */
  update(game: Game): boolean {
    const fresh = this.#builtFor?.eaten.every((word, at) => word === game.eaten[at]) ?? false;
    if (!fresh) this.#rebuild ??= this.#rebuildFor(game);
    if (this.#rebuild?.next().done) this.#rebuild = null;
    return fresh;
  }

  *#rebuildFor(game: Game): Generator<void> {
    const field = this.#spare;
    field.clear();
    for (let from = 0; from < this.level.pickups.length; from += SCANNED_CELLS_PER_TICK) {
      if (from > 0) yield;
      this.#addFruit(field, game, from);
    }
    while (!field.expand(EXPANDED_CELLS_PER_TICK)) yield;
    this.#spare = this.#current;
    this.#current = field;
    this.#builtFor = game;
  }

  #addFruit(field: DistanceField, game: Game, from: number): void {
    const end = Math.min(from + SCANNED_CELLS_PER_TICK, this.level.pickups.length);
    for (let index = from; index < end; index++) {
      const pickup = pickupAt(this.level, game, index);
      if (pickup !== null && pickup !== "soda") field.add(index, 0);
    }
  }
}
