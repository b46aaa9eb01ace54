import { type Direction, DIRECTIONS } from "../shared/mod.ts";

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

/** A direction's bit in a set of exits: bit n stands for `DIRECTIONS[n]`. */
export function exitBit(dir: Direction): number {
  return dir === "up" ? 1 : dir === "left" ? 2 : dir === "down" ? 4 : 8;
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

/** The pixels from an actor to the next cell's centre in the way `dir`: 0 on a centre. */
export function pxToCentre({ x, y }: Position, dir: Direction): number {
  const past = (dir === "left" || dir === "right" ? x : y) - CELL_PX / 2;
  return (dir === "left" || dir === "up" ? past : -past) & (CELL_PX - 1);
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
