import { type Cell, GHOST_TILES, isWall, SOLID, TILE } from "../waka/mod.ts";

/** A rectangle of characters, a string for each row. */
export type Tiles = readonly string[];

/** A grid's extent in cells. */
export interface GridSize {
  /** Columns. */
  readonly width: number;
  /** Rows. */
  readonly height: number;
}

/** How many columns and rows a grid has. */
export function sizeOf(tiles: Tiles): GridSize {
  return { width: tiles[0].length, height: tiles.length };
}

/** The character in a cell, or undefined outside the grid. */
export function tileAt(tiles: Tiles, [column, row]: Cell): string | undefined {
  return tiles[row]?.[column];
}

/** Whether a character is a wall's line or its inside. */
export function isSolid(tile: string): boolean {
  return tile === SOLID || isWall(tile);
}

/** Whether a character is a player's start. */
export function isStart(tile: string): boolean {
  return tile === TILE.waka || tile === TILE.msWaka;
}

/** Whether a character is a player's start or a ghost's. */
export function isActor(tile: string): boolean {
  return isStart(tile) || tile in GHOST_TILES;
}

/** A grid of the same size, with each character replaced. */
export function mapTiles(tiles: Tiles, replace: (tile: string, cell: Cell) => string): Tiles {
  return tiles.map((line, row) => Array.from(line, (tile, column) => replace(tile, [column, row])).join(""));
}

/** Changes one cell of a working copy. */
export function putTile(lines: string[], [column, row]: Cell, tile: string): void {
  lines[row] = lines[row].slice(0, column) + tile + lines[row].slice(column + 1);
}

/** A grid with one character put in some of its cells. Rows that are not touched are shared. */
export function withTile(tiles: Tiles, cells: readonly Cell[], tile: string): Tiles {
  const lines = [...tiles];
  for (const cell of cells) putTile(lines, cell, tile);
  return lines;
}
