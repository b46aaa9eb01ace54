import { type Direction, DIRECTIONS, stepX, stepY } from "../../shared/mod.ts";
import type { Cell } from "../grid.ts";
import { type Level, neighbour } from "../level.ts";
import { TILE, WALL_ARMS } from "../tiles.ts";

/** In a sketch, a cell of solid wall whose character is not chosen yet. */
export const SOLID = "#";

/** Whether a cell is floor. Cells outside the grid are not. */
export type FloorTest = (column: number, row: number) => boolean;

/** A line from a wall cell to the next, and how many of its two flanks look onto floor. */
interface Arm {
  readonly dir: Direction;
  readonly openFlanks: number;
}

function armsOf(isFloor: FloorTest, [column, row]: Cell): Arm[] {
  return DIRECTIONS.flatMap((dir) => {
    const dx = stepX(dir);
    const dy = stepY(dir);
    if (isFloor(column + dx, row + dy)) return [];
    const openFlanks = [1, -1].filter((side) =>
      isFloor(column + side * dy, row + side * dx) || isFloor(column + dx + side * dy, row + dy + side * dx)
    ).length;
    return openFlanks > 0 ? [{ dir, openFlanks }] : [];
  });
}

/** Whether no floor touches a cell, even at a corner, so that it needs no line. */
export function isBuried(isFloor: FloorTest, [column, row]: Cell): boolean {
  return [-1, 0, 1].every((dy) => [-1, 0, 1].every((dx) => !isFloor(column + dx, row + dy)));
}

/**
 * The wall character that suits a solid cell. A character joins only two sides, so at a junction a block's
 * outline wins over a thin wall, and a straight line wins over its branch.
 */
export function wallTile(isFloor: FloorTest, cell: Cell): string {
  const arms = armsOf(isFloor, cell);
  const outline = arms.filter((arm) => arm.openFlanks === 1);
  const dirs = (outline.length === 2 ? outline : arms).map((arm) => arm.dir);
  // The two straight characters come first in WALL_ARMS.
  const tiles = Object.keys(WALL_ARMS);
  const joined = (tile: string): number => WALL_ARMS[tile].filter((dir) => dirs.includes(dir)).length;
  return tiles.reduce((best, tile) => joined(tile) > joined(best) ? tile : best);
}

/** A solid cell's wall character in a maze that may have tunnels, or `SOLID` for the inside of a block. */
export function solidTile(size: Pick<Level, "width" | "height">, isFloor: FloorTest, cell: Cell): string {
  // A block's inside is written as empty, so it must not lie opposite a possible tunnel.
  const isInside = isBuried(isFloor, cell) &&
    !DIRECTIONS.some((dir) => isFloor(...neighbour(size, cell, dir)));
  return isInside ? SOLID : wallTile(isFloor, cell);
}

/** Which of the nine cells round and under a cell are floor, as bits. */
function floorPattern(isFloor: FloorTest, column: number, row: number): number {
  let bits = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) bits = 2 * bits + Number(isFloor(column + dx, row + dy));
  }
  return bits;
}

/** The character for each pattern met so far. A server outlines a maze for every stage that it checks. */
const tileByPattern: string[] = [];

/** Turns a sketch's solid cells into outlines with empty cells inside. Every other cell is floor, and is kept. */
export function outlineWalls(sketch: readonly string[]): string[] {
  const isFloor: FloorTest = (column, row) => (sketch[row]?.[column] ?? SOLID) !== SOLID;
  return sketch.map((line, row) =>
    Array.from(line, (tile, column) => {
      if (tile !== SOLID) return tile;
      const cell: Cell = [column, row];
      return tileByPattern[floorPattern(isFloor, column, row)] ??= isBuried(isFloor, cell)
        ? TILE.empty
        : wallTile(isFloor, cell);
    }).join("")
  );
}
