import { WAYS } from "../grid.ts";
import { indexBeside, type Level } from "../level.ts";

const OPENNESS_RANGE_CELLS = 6;

/** Which cells of a maze leave room to dodge. Cells are given by index. */
export class Terrain {
  readonly #level: Level;
  readonly #depths: Uint16Array;
  readonly #openness: number[] = [];

  /** Finds the dead ends by taking off cells with one way out, until only loops are left. */
  constructor(level: Level) {
    this.#level = level;
    this.#depths = new Uint16Array(level.exits.length);
    const waysLeft = level.exits.map((exits) => WAYS[exits].length);
    const ends = [...waysLeft.keys()].filter((cell) => waysLeft[cell] === 1);
    const wayOut = new Map<number, number>();
    for (const end of ends) {
      waysLeft[end] = 0;
      const out = this.#beside(end).find((cell) => waysLeft[cell] > 0) ?? end;
      wayOut.set(end, out);
      if (--waysLeft[out] === 1) ends.push(out);
    }
    for (const end of ends.reverse()) this.#depths[end] = 1 + this.#depths[wayOut.get(end)!];
  }

  /** How far into a dead end a cell lies: 0 on a loop, or on the way between two. */
  deadEndDepth(cell: number): number {
    return this.#depths[cell];
  }

  /** The square root of how many cells are within a few steps, those in dead ends aside. */
  openness(cell: number): number {
    return this.#openness[cell] ??= Math.sqrt(this.#countNear(cell));
  }

  #countNear(from: number): number {
    const steps = new Map([[from, 0]]);
    for (const [cell, taken] of steps) {
      if (taken === OPENNESS_RANGE_CELLS) break;
      for (const next of this.#beside(cell)) {
        if (!steps.has(next) && this.#depths[next] === 0) steps.set(next, taken + 1);
      }
    }
    return steps.size;
  }

  #beside(cell: number): number[] {
    return WAYS[this.#level.exits[cell]].map((way) => indexBeside(this.#level, cell, way));
  }
}
