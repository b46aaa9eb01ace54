import { hashText, Random } from "../../shared/mod.ts";
import type { LevelSource } from "../level.ts";
import { DEFAULT_SETTINGS } from "../settings.ts";
import { TILE } from "../tiles.ts";
import { digCorridors, HALF_WIDTH, type HalfMaze } from "./corridors.ts";
import { HOME_ROW, LATTICE_COLUMNS, LATTICE_ROWS, planLattice, START_ROW } from "./lattice.ts";
import { outlineWalls, SOLID } from "./walls.ts";

/** Who stands in the right half, opposite each actor of the left. */
const PARTNERS: Readonly<Record<string, string>> = { [TILE.waka]: TILE.msWaka, c: "a", i: "w" };

function placeActors({ tiles, lineRows, crossingColumns }: HalfMaze): void {
  const homeLeft = crossingColumns[HOME_ROW][LATTICE_COLUMNS - 2];
  for (const line of tiles.slice(lineRows[HOME_ROW], lineRows[HOME_ROW + 1] + 1)) {
    for (let column = homeLeft; column < HALF_WIDTH; column++) {
      if (line[column] === TILE.fruit) line[column] = TILE.empty;
    }
  }
  tiles[lineRows[HOME_ROW]].splice(-3, 3, "i", TILE.empty, "c");
  tiles[lineRows[START_ROW]][HALF_WIDTH - 1] = TILE.waka;
}

function placePickups(random: Random, { tiles, lineRows }: HalfMaze): void {
  for (const band of [0, LATTICE_ROWS - 2 - random.below(2)]) {
    const line = tiles[lineRows[band] + 2];
    line[line.indexOf(TILE.fruit)] = TILE.superFruit;
  }
  const line = tiles[lineRows[2] + 1];
  // The second corridor from the side, clear of the SuperFruit in the first.
  const corridors = [...line.keys()].filter((column) => line[column] !== SOLID);
  line[corridors[1]] = TILE.soda;
}

/**
 * A symmetrical 28 × 36 maze with the default settings, the four named ghosts, four SuperFruit and two
 * cans. A seed always gives the same maze: links and scores depend on it.
 */
export function generateMaze(seed: number): LevelSource {
  const random = new Random(seed);
  const half = digCorridors(random, planLattice(random));
  placeActors(half);
  placePickups(random, half);
  const sketch = half.tiles.map((line) =>
    [...line, ...line.map((tile) => PARTNERS[tile] ?? tile).reverse()].join("")
  );
  return { rows: outlineWalls(sketch), settings: DEFAULT_SETTINGS };
}

/** The maze that everyone gets on a date, written as `2031-04-09`. Any other form throws a RangeError. */
export function mazeOfTheDay(isoDate: string): LevelSource {
  // A time of day left on the date would quietly give each player a different maze.
  if (!/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(isoDate)) {
    throw new RangeError(`The date must be written as YYYY-MM-DD, not ${JSON.stringify(isoDate)}.`);
  }
  return generateMaze(hashText(isoDate));
}
