// The layouts of Berkeley's AI course: `%` wall, `.` fruit, `o` SuperFruit, `P` Waka, `G` or `1` to `4` a ghost.
import { GHOSTS } from "../ghost_table.ts";
import { SOLID, solidTile } from "../mazes/walls.ts";
import { TILE } from "../tiles.ts";
import { MAX_TITLE_LINES } from "./limits.ts";
import type { Layout, RowField, SourceLine } from "./map_layout.ts";

const GHOST = GHOSTS.plain.tile;
const GHOST_TURNS = [GHOSTS.chaser, GHOSTS.ambusher, GHOSTS.ignorant, GHOSTS.whim].map(({ tile }) => tile);

const TILES = new Map<string, string>([
  ["%", SOLID],
  [".", TILE.fruit],
  ["o", TILE.superFruit],
  ["p", TILE.waka],
  ["", TILE.empty],
  ...[..."g1234"].map((ghost) => [ghost, GHOST] as const),
]);

const TOP_WALL = /^\s*"?%"?([,;\t]?)"?%/;
const SIDE_WALL = /^\s*"?%/;
const WORD = /(?![opg]+(?!\p{L}))\p{L}{2}/iu;

/** The mends that name characters, for a layout. */
export const BERKELEY_MENDS = {
  unknown: "Use % (wall), . (fruit), o (SuperFruit), P (Waka), G or 1 to 4 (ghosts), or a space.",
  noStart: "Put a P in the cell where he starts.",
  manyStarts: "Keep one P.",
  secondStart: "Change this P to a space, unless two will play.",
  noFruit: "Put a . (fruit) or an o (SuperFruit) in at least one cell.",
} as const;

/** A layout's grid, or null if the file is neither named `.lay` nor walled with `%`. */
export function berkeleyLayoutOf(file: string, lines: readonly SourceLine[]): Layout | null {
  const written = lines.filter(({ text }) => /[^\s,;]/.test(text));
  const head = written.slice(0, MAX_TITLE_LINES + 1);
  const top = head.findIndex(({ text }) => TOP_WALL.test(text));
  // A banner of percent signs may also stand above or below an ordinary map.
  const isWalled = top >= 0 && SIDE_WALL.test(written[written.length - 1].text) &&
    2 * written.filter(({ text }) => SIDE_WALL.test(text)).length > written.length;
  if (!isWalled && !/\.lay$/i.test(file)) return null;
  const first = head.findIndex(({ text }) => text.includes("%") || !WORD.test(text));
  const titleCount = first < 0 ? written.length : first;
  const rows = written.slice(titleCount);
  return { titles: written.slice(0, titleCount), rows, separator: rows[0]?.text.match(TOP_WALL)?.[1] ?? "" };
}

/** What a layout's cell stands for, or null if it is unknown. `finishBerkeleyRows` settles walls and ghosts. */
export function berkeleyTileOf({ text }: RowField): string | null {
  return TILES.get(text.trim().toLowerCase()) ?? null;
}

/** Gives each wall its character, and the ghosts the four named kinds in turn. */
export function finishBerkeleyRows(sketch: readonly string[]): string[] {
  const size = { width: sketch[0].length, height: sketch.length };
  const isFloor = (column: number, row: number): boolean => (sketch[row]?.[column] ?? SOLID) !== SOLID;
  let ghosts = 0;
  return sketch.map((line, row) =>
    Array.from(line, (tile, column) => {
      if (tile === GHOST) return GHOST_TURNS[ghosts++ % GHOST_TURNS.length];
      return tile === SOLID ? solidTile(size, isFloor, [column, row]).replace(SOLID, TILE.empty) : tile;
    }).join("")
  );
}
