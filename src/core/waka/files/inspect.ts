import { DIRECTIONS, stepX, stepY } from "../../shared/mod.ts";
import { type Cell, cellsWhere, exitBit, WAYS } from "../grid.ts";
import { buildLevel, indexBeside, type Level, type LevelSource } from "../level.ts";
import { GHOST_TILES, TILE } from "../tiles.ts";
import { MAX_GHOSTS } from "./limits.ts";

/** What a check says of a maze. */
interface Wording {
  /** A maze with an error cannot be played. */
  readonly severity: "error" | "warning";
  /** What is wrong, as a sentence. */
  readonly message: string;
  /** What to do about it in a map file, as a sentence. */
  readonly mend: string;
}

/** Something wrong with a maze. */
export interface Finding extends Wording {
  /** Which check found it. */
  readonly kind: keyof typeof WORDINGS;
  /** Every cell at fault, in reading order. There are none when something is missing. */
  readonly cells: readonly Cell[];
}

/** Each check's words for a number of cells at fault. */
const WORDINGS = {
  noStart: () => ({
    severity: "error",
    message: "The maze has no start for Waka.",
    mend: "Put a p in the cell where he starts.",
  }),
  manyStarts: (count) => ({
    severity: "error",
    message: `The maze has ${count} starts, and the most is two.`,
    mend: "Keep one p for Waka, and at most one m for Ms. Waka.",
  }),
  secondStart: () => ({
    severity: "warning",
    message: "Waka has a second start, which is taken as Ms. Waka's.",
    mend: "Change this p to m, or to 0 if she needs no start of her own.",
  }),
  noFruit: () => ({
    severity: "error",
    message: "The maze has no fruit or SuperFruit, so there is nothing to win.",
    mend: "Put a 7 (fruit) or an 8 (SuperFruit) in at least one cell.",
  }),
  manyGhosts: (count) => ({
    severity: "error",
    message: `The maze has ${MAX_GHOSTS + count} ghosts, and the most is ${MAX_GHOSTS}.`,
    mend: `Take out ${count} of them.`,
  }),
  openEdge: (count) => ({
    severity: "warning",
    message: `Waka can reach the grid's edge in ${count} cell${count === 1 ? "" : "s"}, where it stops him.`,
    mend: 'Close the gap with a wall, or open the cell opposite and set "tunnels": true in the config.',
  }),
  unreachable: (count) => ({
    severity: "warning",
    message: `Waka cannot reach ${count} fruit, so he cannot clear the maze.`,
    mend: "Open a way there, or take that fruit out.",
  }),
} satisfies Record<string, (count: number) => Wording>;

function finding(kind: Finding["kind"], cells: readonly Cell[]): Finding {
  return { kind, ...WORDINGS[kind](cells.length), cells };
}

function cellsHolding(rows: readonly string[], tiles: readonly string[]): Cell[] {
  return cellsWhere(rows, (tile) => tiles.includes(tile));
}

const FRUIT_TILES = [TILE.fruit, TILE.superFruit];

/** The checks that only count cells, so the rows may differ in length. They find every error. */
export function inspectContents(rows: readonly string[]): Finding[] {
  const wakas = cellsHolding(rows, [TILE.waka]);
  const starts = cellsHolding(rows, [TILE.waka, TILE.msWaka]);
  const ghosts = cellsHolding(rows, Object.keys(GHOST_TILES));
  const findings: Finding[] = [];
  if (wakas.length === 0) findings.push(finding("noStart", []));
  if (starts.length > 2) findings.push(finding("manyStarts", starts));
  else if (wakas.length === 2) findings.push(finding("secondStart", wakas.slice(1)));
  if (cellsHolding(rows, FRUIT_TILES).length === 0) findings.push(finding("noFruit", []));
  if (ghosts.length > MAX_GHOSTS) findings.push(finding("manyGhosts", ghosts.slice(MAX_GHOSTS)));
  return findings;
}

/** The indexes of the cells that Waka can walk to. */
function reachOf(level: Level): Set<number> {
  const { width, exits, starts: [[column, row]] } = level;
  const reached = new Set([row * width + column]);
  // A set's loop also visits what is added meanwhile.
  for (const index of reached) {
    for (const dir of WAYS[exits[index]]) reached.add(indexBeside(level, index, dir));
  }
  return reached;
}

/** Whether a cell lies on the edge without being a tunnel's mouth. */
function isOpenEdge({ width, height, exits }: Level, [column, row]: Cell): boolean {
  const outward = DIRECTIONS.filter((dir) => {
    const x = column + stepX(dir);
    const y = row + stepY(dir);
    return x < 0 || y < 0 || x === width || y === height;
  });
  return outward.length > 0 && !outward.some((dir) => exits[row * width + column] & exitBit(dir));
}

function inspectReach(level: Level): Finding[] {
  const { width, rows } = level;
  const reached = reachOf(level);
  const edges = [...reached].sort((a, b) => a - b)
    .map((index): Cell => [index % width, Math.floor(index / width)])
    .filter((cell) => isOpenEdge(level, cell));
  const lost = cellsHolding(rows, FRUIT_TILES).filter(([column, row]) => !reached.has(row * width + column));
  return [finding("openEdge", edges), finding("unreachable", lost)].filter(({ cells }) => cells.length > 0);
}

/** Everything wrong with a rectangular grid of valid map characters: one finding for each kind of fault. */
export function inspectMaze(source: LevelSource): Finding[] {
  const findings = inspectContents(source.rows);
  if (findings.some(({ kind }) => kind === "noStart")) return findings;
  return [...findings, ...inspectReach(buildLevel(source))];
}
