import { DIRECTIONS } from "../shared/mod.ts";
import {
  type Cell,
  cellsWhere,
  cleanMazeName,
  type Finding,
  inspectMaze,
  type LevelSource,
  type NamedMaze,
  neighbour,
  type Settings,
  SOLID,
  TILE,
} from "../waka/mod.ts";
import { isSolid, mapTiles, sizeOf, type Tiles } from "./tiles.ts";

/** A maze being drawn. It need not be playable. */
export interface MazeDocument {
  /** What the player calls it. */
  readonly name: string;
  /** Its map characters, with `#` for the inside of a wall block, which a map file writes as `0`. */
  readonly tiles: Tiles;
  /** The rules' parameters, always valid. */
  readonly settings: Settings;
  /** A label that every edit carries along, so that an owner can tell the mazes in one history apart. */
  readonly lineage?: string;
}

/** An edit cannot be made. Its message is for the player, and the document is unchanged. */
export class EditError extends Error {}

/** Opens a maze for editing. Empty cells that nothing is connected to count as the insides of blocks. */
export function documentOf({ name, source: { rows, settings } }: NamedMaze): MazeDocument {
  const size = sizeOf(rows);
  const isFloor = rows.map((line) => Array.from(line, () => false));
  const queue: Cell[] = cellsWhere(rows, (tile) => tile !== TILE.empty);
  for (const [column, row] of queue) {
    if (isFloor[row][column] || isSolid(rows[row][column])) continue;
    isFloor[row][column] = true;
    // This wraps round the edges even without tunnels, as the player may switch them on.
    queue.push(...DIRECTIONS.map((dir) => neighbour(size, [column, row], dir)));
  }
  const tiles = mapTiles(
    rows,
    (tile, [column, row]) => tile === TILE.empty && !isFloor[row][column] ? SOLID : tile,
  );
  return { name: cleanMazeName(name), tiles, settings };
}

/** The document's cells as a map file has them. Only `playableMaze` promises that they can be played. */
export function sourceOf({ tiles, settings }: MazeDocument): LevelSource {
  return { rows: tiles.map((line) => line.replaceAll(SOLID, TILE.empty)), settings };
}

/** What is wrong with the maze, with the cells to mark. */
export function problemsOf(document: MazeDocument): Finding[] {
  return inspectMaze(sourceOf(document));
}

/** The maze to play, share or export, or null while it has an error. */
export function playableMaze(document: MazeDocument): NamedMaze | null {
  const hasError = problemsOf(document).some(({ severity }) => severity === "error");
  return hasError ? null : { name: document.name, source: sourceOf(document) };
}
