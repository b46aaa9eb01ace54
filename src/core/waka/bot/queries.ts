// What a bot's author asks of a maze, in cells rather than in the indexes and bits that the rules use.
import { describeValue, type Direction, opposite } from "../../shared/mod.ts";
import type { Game } from "../game.ts";
import { type Cell, exitBit, WAYS } from "../grid.ts";
import { indexAt, type Level, neighbour } from "../level.ts";
import { pickupAt } from "../pickups.ts";
import { isWall, type Pickup } from "../tiles.ts";
import { DistanceField, UNREACHED } from "./distance_field.ts";

/** What lies in a cell, actors aside. */
export type CellContent = "wall" | "empty" | Pickup;

/** An open cell beside another. */
export interface Neighbour {
  /** The way to it. */
  readonly dir: Direction;
  /** Where it is. Through a tunnel, that is the far side of the maze. */
  readonly cell: Cell;
}

/** A cell's index in the level's lists, or null outside the grid. */
function indexOf({ width, height }: Level, cell: Cell): number | null {
  if (!Number.isInteger(cell?.[0]) || !Number.isInteger(cell[1])) {
    throw new TypeError(
      `${
        describeValue(cell)
      } is not a cell. A cell is [column, row]; cellOf gives the cell of a player or a ghost.`,
    );
  }
  const [column, row] = cell;
  return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : null;
}

/**
 * The ways that are open from the cell that a player is in, in the order up, left, down, right. A key is
 * remembered, so one that is pressed on entering a cell is taken at its centre.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { buildLevel, BUILT_IN_MAZES, legalMoves, newGame } from "@waka-arcade/core/waka";
 *
 * const level = buildLevel(BUILT_IN_MAZES[0].source);
 * assertEquals(legalMoves(level, newGame(level)), ["left", "right"]);
 * ```
 */
export function legalMoves(level: Level, game: Game, seat: number = 0): Direction[] {
  const player = game.players[seat];
  const barred = level.rules?.oneWay ? exitBit(opposite(player.dir)) : 0;
  return [...WAYS[level.exits[indexAt(level, player)] & ~barred]];
}

/**
 * The open cells one step from a cell, in the order up, left, down, right. A wall has none.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { buildLevel, neighbours, readMapText } from "@waka-arcade/core/waka";
 *
 * const level = buildLevel(readMapText("tiny.txt", "61115\n2p772\n41113").source!);
 * assertEquals(neighbours(level, [1, 1]), [{ dir: "right", cell: [2, 1] }]);
 * ```
 */
export function neighbours(level: Level, cell: Cell): Neighbour[] {
  const index = indexOf(level, cell);
  return index === null
    ? []
    : WAYS[level.exits[index]].map((dir) => ({ dir, cell: neighbour(level, cell, dir) }));
}

/**
 * Measures along the corridors. The function that it gives says how many steps a cell is from the nearest of
 * `cells`, or Infinity if no way leads there. The maze is searched once, so each answer is only a look-up.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { buildLevel, distancesFrom, readMapText } from "@waka-arcade/core/waka";
 *
 * const level = buildLevel(readMapText("bend.txt", "61115\n2p272\n27772\n41113").source!);
 * const fromStart = distancesFrom(level, [[1, 1]]);
 * assertEquals([fromStart([3, 1]), fromStart([2, 1])], [4, Infinity]);
 * ```
 */
export function distancesFrom(level: Level, cells: readonly Cell[]): (cell: Cell) => number {
  if (typeof cells[0] === "number") {
    throw new TypeError(`distancesFrom takes a list of cells, as in [${describeValue(cells)}].`);
  }
  const field = new DistanceField(level);
  for (const cell of cells) {
    const index = indexOf(level, cell);
    if (index !== null) field.add(index, 0);
  }
  field.expand(Infinity);
  return (cell) => {
    const index = indexOf(level, cell);
    return index === null || field.distances[index] === UNREACHED ? Infinity : field.distances[index];
  };
}

/**
 * What lies in a cell now. Everything outside the grid is wall.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { buildLevel, contentAt, newGame, readMapText } from "@waka-arcade/core/waka";
 *
 * const level = buildLevel(readMapText("tiny.txt", "61115\n2p782\n41113").source!);
 * const row = [0, 1, 2, 3].map((column) => contentAt(level, newGame(level), [column, 1]));
 * assertEquals(row, ["wall", "empty", "fruit", "superFruit"]);
 * ```
 */
export function contentAt(level: Level, game: Game, cell: Cell): CellContent {
  const index = indexOf(level, cell);
  if (index === null || isWall(level.rows[cell[1]][cell[0]])) return "wall";
  return pickupAt(level, game, index) ?? "empty";
}

/**
 * The cells that still hold fruit or SuperFruit, in reading order: all that must be eaten to win.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { buildLevel, fruitCells, newGame, readMapText } from "@waka-arcade/core/waka";
 *
 * const level = buildLevel(readMapText("tiny.txt", "611115\n2p7982\n411113").source!);
 * assertEquals(fruitCells(level, newGame(level)), [[2, 1], [4, 1]]);
 * ```
 */
export function fruitCells(level: Level, game: Game): Cell[] {
  const cells: Cell[] = [];
  for (let index = 0; index < level.pickups.length; index++) {
    const pickup = pickupAt(level, game, index);
    if (pickup !== null && pickup !== "soda") {
      cells.push([index % level.width, Math.floor(index / level.width)]);
    }
  }
  return cells;
}
