import { DIRECTIONS } from "../shared/mod.ts";
import type { Cell, Finding, LevelSource, NamedMaze, Problems, Settings } from "../waka/mod.ts";
import { cellsWhere, cleanMazeName, inspectMaze, neighbour, readConfig, SOLID, TILE } from "../waka/mod.ts";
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

/** What the editor calls each setting. */
export const SETTING_LABELS: Readonly<Record<keyof Settings, string>> = {
  lives: "Lives",
  speed: "Speed",
  frightenedLength: "SuperFruit time",
  sodaLength: "Can time",
  modeLengths: "Ghost modes",
  tunnels: "Tunnels",
};

/** Gives the maze a name, cleaned so that it is safe to show anywhere. */
export function rename(document: MazeDocument, name: string): MazeDocument {
  return { ...document, name: cleanMazeName(name) };
}

/**
 * Changes a setting to what was typed in its field, such as `5`, `7, 20` or `true`. It takes what a config
 * file takes, and otherwise throws an EditError that says what would do.
 */
export function changeSetting(document: MazeDocument, key: keyof Settings, typed: string): MazeDocument {
  const value = key === "modeLengths" ? typed.split(/[\s,;[\]]+/).filter((item) => item !== "") : typed;
  const problems: Problems = { warnings: [], errors: [] };
  const { settings } = readConfig("settings", JSON.stringify({ map: "unused", [key]: value }), problems);
  const [error] = problems.errors;
  if (error) {
    throw new EditError(`${error.cause.replace(`for ${key}.`, `for ${SETTING_LABELS[key]}.`)} ${error.mend}`);
  }
  return { ...document, settings: { ...document.settings, [key]: settings[key] } };
}
