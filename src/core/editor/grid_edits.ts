// Edits to the whole grid at once.
import {
  type Cell,
  cellsWhere,
  cleanMazeName,
  DEFAULT_SETTINGS,
  distanceSquared,
  MAX_SIDE_CELLS,
  SOLID,
  TILE,
} from "../waka/mod.ts";
import { autotileWalls } from "./autotile.ts";
import { EditError, type MazeDocument, problemsOf } from "./document.ts";
import {
  type GridSize,
  isActor,
  isSolid,
  isStart,
  mapTiles,
  sizeOf,
  tileAt,
  type Tiles,
  withTile,
} from "./tiles.ts";

const STANDARD: GridSize = { width: 28, height: 36 };
const SCORE_ROWS = 3;
const LIVES_ROWS = 2;

/** A rim round one cell. */
const MIN_SIDE_CELLS = 3;

const FLIPPED_CORNERS: Readonly<Record<string, string>> = { "3": "4", "4": "3", "5": "6", "6": "5" };

/** Empty floor inside a rim. At the standard size, it leaves rows for the score and the lives. */
function emptyRoom({ width, height }: GridSize): Tiles {
  const isStandard = width === STANDARD.width && height === STANDARD.height;
  const top = isStandard ? SCORE_ROWS : 0;
  const bottom = height - 1 - (isStandard ? LIVES_ROWS : 0);
  const floor = SOLID + TILE.empty.repeat(width - 2) + SOLID;
  return Array.from({ length: height }, (_, row) => row > top && row < bottom ? floor : SOLID.repeat(width));
}

/** Puts each start that an edit removed on the nearest floor, if there is any. */
function keepStarts(before: Tiles, after: Tiles): Tiles {
  return cellsWhere(before, isStart).reduce((tiles, old) => {
    const start = tileAt(before, old)!;
    if (tiles.some((line) => line.includes(start))) return tiles;
    const free = cellsWhere(tiles, (tile) => !isSolid(tile) && !isActor(tile));
    free.sort((a, b) => distanceSquared(a, old) - distanceSquared(b, old));
    return withTile(tiles, free.slice(0, 1), start);
  }, after);
}

/** Removes everything but a rim and Waka's start. The name, size and settings stay. */
export function clear(document: MazeDocument): MazeDocument {
  const size = sizeOf(document.tiles);
  const width = Math.max(size.width, MIN_SIDE_CELLS);
  const height = Math.max(size.height, MIN_SIDE_CELLS);
  const start: Cell = [Math.floor((width - 1) / 2), Math.floor((height - 1) * 3 / 4)];
  const tiles = withTile(emptyRoom({ width, height }), [start], TILE.waka);
  return { ...document, tiles: autotileWalls([], tiles) };
}

/** A new standard maze: a rim and Waka's start, with the default settings. */
export function blankDocument(): MazeDocument {
  return clear({ name: cleanMazeName(""), tiles: emptyRoom(STANDARD), settings: DEFAULT_SETTINGS });
}

/** Whether a grid has the walls of an empty room, and no others. */
function hasOnlyRim(tiles: Tiles): boolean {
  const size = sizeOf(tiles);
  if (Math.min(size.width, size.height) < MIN_SIDE_CELLS) return false;
  const walls = (grid: Tiles): string => cellsWhere(grid, isSolid).join(" ");
  return walls(tiles) === walls(emptyRoom(size));
}

/** Whether a cell lies on an edge that cropping to `size` makes, in line with a wall of the old edge. */
function inheritsRim(tiles: Tiles, size: GridSize, [column, row]: Cell): boolean {
  const { width, height } = sizeOf(tiles);
  return (column === size.width - 1 && isSolid(tiles[row][width - 1])) ||
    (row === size.height - 1 && isSolid(tiles[height - 1][column]));
}

/**
 * Crops or grows on the right and at the bottom, and keeps a rim there. A room with no other walls stays one
 * room. Throws an EditError past the limits.
 */
export function resize(document: MazeDocument, size: GridSize): MazeDocument {
  const fits = (side: number): boolean =>
    Number.isInteger(side) && side >= MIN_SIDE_CELLS && side <= MAX_SIDE_CELLS;
  const rule = `Width and height must be whole numbers from ${MIN_SIDE_CELLS} to ${MAX_SIDE_CELLS}.`;
  if (!fits(size.width) || !fits(size.height)) throw new EditError(rule);
  const before = document.tiles;
  const isRoom = hasOnlyRim(before);
  const after = mapTiles(emptyRoom(size), (tile, cell) => {
    const old = tileAt(before, cell);
    if (old === undefined) return tile;
    if (isRoom) return isSolid(old) === isSolid(tile) ? old : tile;
    return !isSolid(old) && inheritsRim(before, size, cell) ? SOLID : old;
  });
  return { ...document, tiles: keepStarts(before, autotileWalls(before, after)) };
}

function reflected(tiles: Tiles): Tiles {
  return mapTiles(tiles, (tile, [column, row]) => {
    const imageColumn = tiles[row].length - 1 - column;
    if (imageColumn >= column) return tile;
    const image = tiles[row][imageColumn];
    if (isActor(tile) && !isSolid(image)) return tile;
    return isActor(image) ? TILE.empty : FLIPPED_CORNERS[image] ?? image;
  });
}

/** Copies the left half's walls and pick-ups onto the right. Starts and ghosts are not copied. */
export function mirror(document: MazeDocument): MazeDocument {
  const before = document.tiles;
  // Autotiling joins the halves up. Reflecting again keeps the left's own choice of characters on the right.
  const after = reflected(autotileWalls(before, reflected(before)));
  return { ...document, tiles: keepStarts(before, after) };
}

/** Puts fruit in every empty cell that Waka can reach. Throws an EditError if he has no start. */
export function fillWithFruit(document: MazeDocument): MazeDocument {
  const everywhere = document.tiles.map((line) => line.replaceAll(TILE.empty, TILE.fruit));
  const problems = problemsOf({ ...document, tiles: everywhere });
  if (problems.some(({ kind }) => kind === "noStart")) {
    throw new EditError("Place Waka first: fruit goes wherever he can walk.");
  }
  const shutIn = problems.filter(({ kind }) => kind === "unreachable").flatMap(({ cells }) => cells)
    .filter((cell) => tileAt(document.tiles, cell) === TILE.empty);
  return { ...document, tiles: withTile(everywhere, shutIn, TILE.empty) };
}
