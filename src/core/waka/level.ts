import { type Direction, DIRECTIONS, stepX, stepY, toTicks } from "../shared/mod.ts";
import type { Game } from "./game.ts";
import type { GhostKind } from "./ghost_table.ts";
import { type Cell, exitBit, type Position, toCell } from "./grid.ts";
import type { LevelRules } from "./rules.ts";
import type { Settings } from "./settings.ts";
import { GHOST_TILES, isWall, type Pickup, PICKUP_TILES, TILE } from "./tiles.ts";

/** A maze and its settings as plain data: all that needs storing or sending. */
export interface LevelSource {
  /** Rows of equal length in the map characters `0`–`9`, `p`, `m` and the ghosts' letters. */
  readonly rows: readonly string[];
  /** The rules' parameters. */
  readonly settings: Settings;
}

/** Where a ghost starts, and its kind. */
export interface GhostStart {
  /** How it hunts. */
  readonly kind: GhostKind;
  /** Its starting cell. */
  readonly cell: Cell;
}

/** All that stays fixed during a game. Lists by cell are indexed `row × width + column`. */
export interface Level extends LevelSource {
  /** Columns. */
  readonly width: number;
  /** Rows. */
  readonly height: number;
  /** For each cell, its open ways as bits: 1 up, 2 left, 4 down, 8 right. */
  readonly exits: readonly number[];
  /** For each cell, what lies there when a game starts. */
  readonly pickups: readonly (Pickup | null)[];
  /** Fruit and SuperFruit together: what must be eaten to win. */
  readonly fruitTotal: number;
  /** Waka's start, then Ms. Waka's. */
  readonly starts: readonly [Cell, Cell];
  /** The ghosts in reading order. */
  readonly ghosts: readonly GhostStart[];
  /** `modeLengths` in ticks. */
  readonly modeTicks: readonly number[];
  /** `frightenedLength` in ticks. */
  readonly frightTicks: number;
  /** `sodaLength` in ticks. */
  readonly sodaTicks: number;
  /**
   * How it differs from Classic, if it does.
   *
   * @internal
   */
  readonly rules?: LevelRules;
  /**
   * Replaces a ghost's usual target, in a level from `withTargeting`.
   *
   * @internal
   */
  readonly retarget?: (game: Game, index: number, usual: Cell) => Cell;
}

/** The cell one step away, wrapped round the edges. Ask `exits` whether the step is allowed. */
export function neighbour(size: Pick<Level, "width" | "height">, cell: Cell, dir: Direction): Cell {
  return [
    (cell[0] + stepX(dir) + size.width) % size.width,
    (cell[1] + stepY(dir) + size.height) % size.height,
  ];
}

/** The index, in a level's lists by cell, of the cell that an actor occupies. */
export function indexAt(level: Level, { x, y }: Position): number {
  return toCell(y) * level.width + toCell(x);
}

/** The index of the cell one step from the cell at `index`. */
export function indexBeside(level: Level, index: number, dir: Direction): number {
  const cell = neighbour(level, [index % level.width, (index / level.width) | 0], dir);
  return cell[1] * level.width + cell[0];
}

function exitsOf({ rows, settings }: LevelSource, cell: Cell): number {
  const size = { width: rows[0].length, height: rows.length };
  if (isWall(rows[cell[1]][cell[0]])) return 0;
  let exits = 0;
  for (const dir of DIRECTIONS) {
    const [column, row] = neighbour(size, cell, dir);
    const wraps = column !== cell[0] + stepX(dir) || row !== cell[1] + stepY(dir);
    if (!isWall(rows[row][column]) && (settings.tunnels || !wraps)) exits |= exitBit(dir);
  }
  return exits;
}

/** Works out a level's look-up tables. The source must be valid, as the readers' results are. */
export function buildLevel(source: LevelSource): Level {
  const { rows, settings } = source;
  const width = rows[0].length;
  const tiles = [...rows.join("")];
  const cellAt = (index: number): Cell => [index % width, Math.floor(index / width)];
  const pickups = tiles.map((tile) => PICKUP_TILES[tile] ?? null);
  const waka = tiles.indexOf(TILE.waka);
  const msWaka = tiles.indexOf(TILE.msWaka);
  return {
    rows,
    settings,
    width,
    height: rows.length,
    exits: tiles.map((_, index) => exitsOf(source, cellAt(index))),
    pickups,
    fruitTotal: pickups.filter((pickup) => pickup === "fruit" || pickup === "superFruit").length,
    starts: [cellAt(waka), cellAt(msWaka < 0 ? waka : msWaka)],
    ghosts: tiles.flatMap((tile, index) =>
      tile in GHOST_TILES ? [{ kind: GHOST_TILES[tile], cell: cellAt(index) }] : []
    ),
    modeTicks: settings.modeLengths.map(toTicks),
    frightTicks: toTicks(settings.frightenedLength),
    sodaTicks: toTicks(settings.sodaLength),
  };
}
