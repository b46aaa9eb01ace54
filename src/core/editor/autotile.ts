import { DIRECTIONS } from "../shared/mod.ts";
import { type Cell, type FloorTest, neighbour, solidTile } from "../waka/mod.ts";
import { isSolid, putTile, sizeOf, tileAt, type Tiles } from "./tiles.ts";

const solidity = (tile: string | undefined): boolean | undefined => tile === undefined ? tile : isSolid(tile);

/** A cell's four neighbours, wrapped round the edges as a tunnel would. */
function sidesOf(tiles: Tiles, cell: Cell): Cell[] {
  return DIRECTIONS.map((dir) => neighbour(sizeOf(tiles), cell, dir));
}

/** The cells that turned from wall to floor or back, or that a resize added or left on the edge. */
function rebuiltCells(before: Tiles, after: Tiles): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row <= after.length; row++) {
    if (before[row] === after[row]) continue;
    for (let column = 0; column <= after[0].length; column++) {
      const cell: Cell = [column, row];
      if (solidity(tileAt(before, cell)) !== solidity(tileAt(after, cell))) cells.push(cell);
    }
  }
  return cells;
}

/** The cells whose characters may depend on whether `cell` is a wall. */
function cellsNear(tiles: Tiles, [column, row]: Cell): Cell[] {
  const { width, height } = sizeOf(tiles);
  const square = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx): Cell => [column + dx, row + dy]));
  // A cell just past a cropped edge wraps to the one that a tunnel would now reach.
  return [...square, ...sidesOf(tiles, [column, row]), [column % width, row % height]];
}

/** Picks new characters for the walls beside whatever changed between two grids, and for no others. */
export function autotileWalls(before: Tiles, after: Tiles): Tiles {
  const isFloor: FloorTest = (column, row) => solidity(after[row]?.[column]) === false;
  const lines = [...after];
  for (const cell of rebuiltCells(before, after).flatMap((rebuilt) => cellsNear(after, rebuilt))) {
    if (solidity(tileAt(after, cell))) putTile(lines, cell, solidTile(sizeOf(after), isFloor, cell));
  }
  return lines;
}
