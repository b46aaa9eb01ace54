// Seeded mazes of the kinds that a bot finds hardest. They are small, so that many games are cheap.
import { DIRECTIONS, Random, stepX, stepY, times } from "../../src/core/shared/mod.ts";
import {
  type Cell,
  cellsWhere,
  DEFAULT_SETTINGS,
  distanceSquared,
  type LevelSource,
  outlineWalls,
  SOLID,
  TILE,
} from "../../src/core/waka/mod.ts";

type Sketch = string[][];

const NAMED_GHOSTS = "caiw";
const SUPER_FRUIT = 2;
/** No ghost starts nearer to Waka than this, in a straight line. */
const START_CLEARANCE_CELLS = 8;

/** Corridors between a grid of crossings: a random spanning tree, with `loopShare` of the other walls opened. */
function corridors(random: Random, across: number, down: number, loopShare: number): Sketch {
  const sketch = times(2 * down + 1, () => times(2 * across + 1, () => SOLID));
  const walls: { wall: Cell; beyond: Cell }[] = [];
  const open = ([column, row]: Cell): void => {
    sketch[row][column] = TILE.fruit;
    for (const dir of DIRECTIONS) {
      const beyond: Cell = [column + 2 * stepX(dir), row + 2 * stepY(dir)];
      const wall: Cell = [column + stepX(dir), row + stepY(dir)];
      if (sketch[beyond[1]]?.[beyond[0]] === SOLID) walls.push({ wall, beyond });
    }
  };
  open([1, 1]);
  while (walls.length > 0) {
    const [{ wall, beyond }] = walls.splice(random.below(walls.length), 1);
    const isNew = sketch[beyond[1]][beyond[0]] === SOLID;
    if (isNew || random.fraction() < loopShare) sketch[wall[1]][wall[0]] = TILE.fruit;
    if (isNew) open(beyond);
  }
  return sketch;
}

/** One room, with a few pillars that touch neither each other nor the wall. */
function room(random: Random, width: number, height: number, pillars: number): Sketch {
  const sketch = times(
    height + 2,
    (row) =>
      times(
        width + 2,
        (column): string => row % (height + 1) === 0 || column % (width + 1) === 0 ? SOLID : TILE.fruit,
      ),
  );
  for (let placed = 0; placed < pillars; placed++) {
    sketch[2 + 2 * random.below((height - 1) >> 1)][2 + 2 * random.below((width - 1) >> 1)] = SOLID;
  }
  return sketch;
}

/** Puts Waka, the SuperFruit and the ghosts on random cells. */
function populate(random: Random, sketch: Sketch, ghosts: number): LevelSource {
  const rows = (): string[] => sketch.map((row) => row.join(""));
  const place = (tile: string, fits: (cell: Cell) => boolean = () => true): Cell => {
    const [column, row] = random.pick(cellsWhere(rows(), (tile) => tile === TILE.fruit).filter(fits));
    sketch[row][column] = tile;
    return [column, row];
  };
  const start = place(TILE.waka);
  times(SUPER_FRUIT, () => place(TILE.superFruit));
  const isClear = (cell: Cell): boolean => distanceSquared(cell, start) >= START_CLEARANCE_CELLS ** 2;
  times(ghosts, (index) => place(NAMED_GHOSTS[index % NAMED_GHOSTS.length], isClear));
  return { rows: outlineWalls(rows()), settings: DEFAULT_SETTINGS };
}

function family(draw: (random: Random) => Sketch, ghosts: number): (seed: number) => LevelSource {
  return (seed) => {
    const random = new Random(seed);
    return populate(random, draw(random), ghosts);
  };
}

/** Each family's maze for a seed. */
export const MAZE_FAMILIES = {
  "dead ends": family((random) => corridors(random, 12, 10, 0.06), 6),
  "open room": family((random) => room(random, 24, 18, 6), 8),
  "dozen ghosts": family((random) => corridors(random, 12, 9, 0.3), 12),
};
