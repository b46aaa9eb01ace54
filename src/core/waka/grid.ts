/** A way to face or move. Row 0 is the top, so `up` lowers y. */
export type Direction = "up" | "left" | "down" | "right";

/** A cell of the maze: column, then row. */
export type Cell = readonly [column: number, row: number];

/** The pixel of an actor's centre. */
export interface Position {
  /** Pixels from the left edge. */
  readonly x: number;
  /** Pixels from the top edge. */
  readonly y: number;
}

/** The side of a cell, in pixels. */
export const CELL_PX = 16;

/** The four directions, in the order that breaks a ghost's ties. */
export const DIRECTIONS: readonly Direction[] = ["up", "left", "down", "right"];

/** The change in column for one step. */
export function stepX(dir: Direction): number {
  return dir === "left" ? -1 : dir === "right" ? 1 : 0;
}

/** The change in row for one step. */
export function stepY(dir: Direction): number {
  return dir === "up" ? -1 : dir === "down" ? 1 : 0;
}

/** The way behind. */
export function opposite(dir: Direction): Direction {
  return dir === "up" ? "down" : dir === "down" ? "up" : dir === "left" ? "right" : "left";
}

/** A direction's bit in a set of exits: bit n stands for `DIRECTIONS[n]`. */
export function exitBit(dir: Direction): number {
  return dir === "up" ? 1 : dir === "left" ? 2 : dir === "down" ? 4 : 8;
}

/** The step along a list: back for up and left, and on for down and right. */
export function stepAlong(dir: Direction): number {
  return stepX(dir) + stepY(dir);
}

/** The direction nearest to a movement to the right and down. A tie goes to up or down. */
export function directionOf(across: number, down: number): Direction {
  return Math.abs(across) > Math.abs(down) ? (across < 0 ? "left" : "right") : down < 0 ? "up" : "down";
}

/** Every set of exit bits as a list in tie order. */
export const WAYS: readonly (readonly Direction[])[] = Array.from(
  { length: 16 },
  (_, exits) => DIRECTIONS.filter((dir) => exits & exitBit(dir)),
);

/** The column or row that holds a pixel coordinate. */
export function toCell(px: number): number {
  return px >> 4;
}

/** The cell that an actor occupies. */
export function cellOf({ x, y }: Position): Cell {
  return [toCell(x), toCell(y)];
}

/** The pixel at the centre of a column or row. */
export function toCentre(cell: number): number {
  return cell * CELL_PX + CELL_PX / 2;
}

/** Whether an actor stands exactly on a cell's centre, where turns are made. */
export function isCentred({ x, y }: Position): boolean {
  return (x & 15) === CELL_PX / 2 && (y & 15) === CELL_PX / 2;
}

/** The square of the straight-line distance, which orders cells without a square root. */
export function distanceSquared(from: Cell, to: Cell): number {
  const across = from[0] - to[0];
  const down = from[1] - to[1];
  return across * across + down * down;
}

/** The cells whose characters pass a test, in reading order. */
export function cellsWhere(rows: readonly string[], test: (tile: string) => boolean): Cell[] {
  const cells: Cell[] = [];
  rows.forEach((line, row) => {
    for (let column = 0; column < line.length; column++) if (test(line[column])) cells.push([column, row]);
  });
  return cells;
}
