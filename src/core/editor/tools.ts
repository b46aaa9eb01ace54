import { byGhostKind, type Cell, cellsWhere, GHOSTS, SOLID, TILE } from "../waka/mod.ts";
import { autotileWalls } from "./autotile.ts";
import type { MazeDocument } from "./document.ts";
import { isActor, isSolid, isStart, sizeOf, tileAt, withTile } from "./tiles.ts";

/** Every tool, in the order of a palette, and the character that it lays. */
export const TOOL_TILES = {
  wall: SOLID,
  erase: TILE.empty,
  fruit: TILE.fruit,
  superFruit: TILE.superFruit,
  soda: TILE.soda,
  waka: TILE.waka,
  msWaka: TILE.msWaka,
  ...byGhostKind((kind) => GHOSTS[kind].tile),
} as const;

/** What a press on the grid does. */
export type Tool = keyof typeof TOOL_TILES;

/**
 * Lays a tool's character over whatever is in some cells, and in their mirror images if asked. A start or a
 * ghost goes in the last cell alone, and a start leaves its old one. Cells outside the grid are skipped.
 */
export function applyTool(
  document: MazeDocument,
  tool: Tool,
  cells: readonly Cell[],
  mirrored = false,
): MazeDocument {
  const tile = TOOL_TILES[tool];
  const before = document.tiles;
  const { width } = sizeOf(before);
  const images = mirrored ? cells.map(([column, row]): Cell => [width - 1 - column, row]) : [];
  const targets = (isActor(tile) ? cells.slice(-1) : [...cells, ...images]).filter((cell) => {
    const old = tileAt(before, cell);
    return old !== undefined && (isSolid(old) ? SOLID : old) !== tile;
  });
  if (targets.length === 0) return document;
  const vacated = isStart(tile) ? cellsWhere(before, (other) => other === tile) : [];
  const after = withTile(withTile(before, vacated, TILE.empty), targets, tile);
  return { ...document, tiles: autotileWalls(before, after) };
}
