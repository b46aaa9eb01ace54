import { type Direction, DIRECTIONS } from "../../shared/mod.ts";
import type { Ghost } from "../game.ts";
import { ghostWays } from "../ghosts.ts";
import { exitBit } from "../grid.ts";
import { indexAt, indexBeside, type Level } from "../level.ts";

/** The distance of a cell that a flood has not reached. */
export const UNREACHED = 0xffff;

/** Walking distances from the nearest of some cells, found breadth first and a slice at a time. */
export class Flood {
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

  /** Spreads from this cell too, unless it has been reached already. */
  add(index: number, distance: number): void {
    if (this.distances[index] !== UNREACHED) return;
    this.distances[index] = distance;
    this.#queue[this.#tail++] = index;
  }

  /** Spreads from a ghost's cell by the given ways only, since a ghost cannot turn back. */
  addGhost(ghost: Ghost, ways: readonly Direction[] = ghostWays(this.level, ghost)): void {
    const index = indexAt(this.level, ghost);
    for (const way of ways) this.add(indexBeside(this.level, index, way), 1);
    this.distances[index] = 0;
  }

  /** Spreads from up to `cells` more cells. Returns whether there is nowhere left to go. */
  spread(cells: number): boolean {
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
