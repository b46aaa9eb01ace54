import { clamp, type Random } from "../../shared/mod.ts";
import { TILE } from "../tiles.ts";
import { LATTICE_COLUMNS, LATTICE_ROWS, type Link } from "./lattice.ts";
import { SOLID } from "./walls.ts";

/** The left half of a standard maze, dug out and full of fruit. */
export interface HalfMaze {
  /** Its cells, by row and then column. */
  readonly tiles: string[][];
  /** The row of cells on which each of the lattice's lines across lies. */
  readonly lineRows: readonly number[];
  /** The column of cells on which each crossing lies, by line across and then line down. */
  readonly crossingColumns: readonly (readonly number[])[];
}

/** Columns in half a standard maze. */
export const HALF_WIDTH = 14;

const HEIGHT = 36;
const FIRST_ROW = 4;
const FIRST_COLUMN = 1;

/** A corridor and the thinnest wall that has an outline. */
const PITCH = 3;

/** The columns that are spare when every wall is at its thinnest. */
const SLACK = 2;

/** Gives each corridor that runs down a column of its own choosing, so that the lattice does not show. */
function stagger(random: Random, links: readonly Link[]): number[][] {
  const leadsDown = (column: number, row: number): boolean =>
    links.some((link) => link.down && link.column === column && link.row === row);
  const shifts = Array.from({ length: LATTICE_ROWS }, () => [0]);
  for (let column = 1; column < LATTICE_COLUMNS; column++) {
    for (let top = 0, bottom = 0; top < LATTICE_ROWS; top = ++bottom) {
      while (leadsDown(column, bottom)) bottom++;
      const run = shifts.slice(top, bottom + 1);
      const least = Math.max(...run.map((line) => line[column - 1]));
      const wanted = top === bottom ? 0 : random.below(column + 1) + (column === LATTICE_COLUMNS - 1 ? 1 : 0);
      for (const line of run) line.push(clamp(wanted, least, SLACK));
    }
  }
  return shifts.map((line) => line.map((shift, column) => FIRST_COLUMN + column * PITCH + shift));
}

/** Lays a plan out on cells. */
export function digCorridors(random: Random, links: readonly Link[]): HalfMaze {
  // One row is spare, and goes to a band near the top or the bottom.
  const tallBand = random.pick([0, 1, 2, LATTICE_ROWS - 3, LATTICE_ROWS - 2]);
  const lineRows = Array.from(
    { length: LATTICE_ROWS },
    (_, row) => FIRST_ROW + row * PITCH + (row > tallBand ? 1 : 0),
  );
  const crossingColumns = stagger(random, links);
  const tiles = Array.from({ length: HEIGHT }, () => Array<string>(HALF_WIDTH).fill(SOLID));
  for (const { column, row, down } of links) {
    const left = crossingColumns[row][column];
    const right = down ? left : crossingColumns[row][column + 1] ?? HALF_WIDTH - 1;
    for (const line of tiles.slice(lineRows[row], lineRows[down ? row + 1 : row] + 1)) {
      line.fill(TILE.fruit, left, right + 1);
    }
  }
  return { tiles, lineRows, crossingColumns };
}
