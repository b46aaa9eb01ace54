import { DIRECTIONS, opposite } from "../../../../src/core/shared/directions.ts";
import { type Cell, exitBit } from "../../../../src/core/waka/grid.ts";
import { buildLevel, type Level, type LevelSource, neighbour } from "../../../../src/core/waka/level.ts";
import { isWall, WALL_ARMS } from "../../../../src/core/waka/tiles.ts";

const FAIR_STEPS = 14;
const READY_CELLS = 8;

/** Steps from `start` to each cell that can be reached, by the cell's index. */
function stepsFrom(level: Level, start: Cell): Map<number, number> {
  const steps = new Map([[start[1] * level.width + start[0], 0]]);
  for (const [index, count] of steps) {
    for (const dir of DIRECTIONS.filter((dir) => level.exits[index] & exitBit(dir))) {
      const [column, row] = neighbour(level, [index % level.width, Math.floor(index / level.width)], dir);
      if (!steps.has(row * level.width + column)) steps.set(row * level.width + column, count + 1);
    }
  }
  return steps;
}

function cellFlaw(level: Level, reached: Map<number, number>, index: number): string | undefined {
  const cell: Cell = [index % level.width, Math.floor(index / level.width)];
  const tile = level.rows[cell[1]][cell[0]];
  if (isWall(tile)) {
    const isJoined = WALL_ARMS[tile].every((dir) => {
      const [column, row] = neighbour(level, cell, dir);
      return WALL_ARMS[level.rows[row][column]]?.includes(opposite(dir));
    });
    return isJoined ? undefined : "loose wall";
  }
  if (!reached.has(index)) return tile === "0" ? undefined : "out of reach";
  if (DIRECTIONS.filter((dir) => level.exits[index] & exitBit(dir)).length < 2) return "dead end";
  const isWide = [1, level.width, level.width + 1].every((offset) => reached.has(index + offset));
  return isWide ? "wide corridor" : undefined;
}

function hasRoomForReady({ width }: Level, tiles: string, reached: Map<number, number>): boolean {
  return Array.from({ length: 11 }, (_, i) => 13 + i).some((row) =>
    Array.from({ length: READY_CELLS }, (_, i) => row * width + (width - READY_CELLS) / 2 + i)
      .every((index) => reached.has(index) && tiles[index] === "0")
  );
}

/** The kinds of flaw that keep a maze from being a well-made standard one. */
export function flawsOf(source: LevelSource): string[] {
  const level = buildLevel(source);
  const tiles = level.rows.join("");
  const [reached, ...others] = level.starts.map((start) => stepsFrom(level, start));
  const ghostSteps = [reached, ...others].flatMap((steps) =>
    level.ghosts.map(({ cell }) => steps.get(cell[1] * level.width + cell[0]) ?? Infinity)
  );
  const flaws = [
    ...Array.from(tiles, (_, index) => cellFlaw(level, reached, index)),
    (level.height !== 36 || level.rows.some((row) => row.length !== 28)) && "wrong size",
    !/^0{84}.*0{56}$/.test(tiles) && "no room for the score",
    tiles.replace(/[^pm]/g, "") !== "pm" && "wrong starts",
    tiles.replace(/[^7]/g, "").length < 200 && "too little fruit",
    Math.min(...ghostSteps) < FAIR_STEPS && "unfair start",
    !hasRoomForReady(level, tiles, reached) && "no room for READY",
  ];
  return [...new Set(flaws.filter((flaw) => typeof flaw === "string"))];
}
