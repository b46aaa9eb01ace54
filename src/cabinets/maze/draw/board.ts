import { stepX, stepY } from "../../../core/shared/mod.ts";
import {
  CELL_PX,
  GHOST_TILES,
  isWall,
  PICKUP_TILES,
  type Position,
  TILE,
  toCentre,
  WALL_ARMS,
} from "../../../core/waka/mod.ts";
import { COLOUR, type Painter } from "../../../engine/draw/mod.ts";
import { type ActorPosition, paintGhost, paintPickup, paintWaka } from "./actors.ts";
import { STILLS } from "./sprites.ts";

/** A rectangle of the screen. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** `half` is half a cell, in screen pixels. */
type WallStyle = Readonly<Record<"colour" | "thickness" | "half", number>>;

const LARGEST_SCALE = 2.5;
const SMALLEST_ACTOR_SCALE = 0.42;
/** On a map, actors keep within their cells, so that neighbours do not overlap. */
const ONE_CELL_SCALE = 0.7;
const WALL_PX = 2.6;
const CORNER_TURNS: Readonly<Record<string, number>> = { "6": 0, "5": 1, "3": 2, "4": 3 };

/** A maze's grid, fitted whole into a box of the screen. */
export class Board implements Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Screen pixels for each of the maze's own. */
  readonly scale: number;

  constructor(readonly rows: readonly string[], box: Box) {
    const widthPx = rows[0].length * CELL_PX;
    const heightPx = rows.length * CELL_PX;
    this.scale = Math.min(box.width / widthPx, box.height / heightPx, LARGEST_SCALE);
    this.width = widthPx * this.scale;
    this.height = heightPx * this.scale;
    this.x = box.x + (box.width - this.width) / 2;
    this.y = box.y + (box.height - this.height) / 2;
  }

  /** The screen x of a column's centre. */
  columnX(column: number): number {
    return this.x + toCentre(column) * this.scale;
  }

  /** The screen y of a row's centre. */
  rowY(row: number): number {
    return this.y + toCentre(row) * this.scale;
  }

  /** Where an actor is drawn. In a large maze it is bigger than life, to stay legible. */
  place({ x, y }: Position): ActorPosition {
    const scale = Math.max(this.scale, SMALLEST_ACTOR_SCALE);
    return { x: this.x + x * this.scale, y: this.y + y * this.scale, scale };
  }

  /** Paints each wall from its own character. */
  paintWalls(painter: Painter, wallColour?: number): void {
    const colour = wallColour ?? (this.scale < SMALLEST_ACTOR_SCALE ? COLOUR.thinWall : COLOUR.wall);
    const thickness = Math.max(painter.pixel, painter.snap(WALL_PX * this.scale));
    const style = { colour, thickness, half: (CELL_PX / 2) * this.scale };
    this.#forEachTile((tile, column, row) => {
      if (isWall(tile)) paintWall(painter, tile, this.columnX(column), this.rowY(row), style);
    });
  }

  /** Paints the maze as its map has it: walls, pick-ups, the ghosts, and so many players at their starts. */
  paintMap(painter: Painter, players = 2): void {
    this.paintWalls(painter);
    this.#forEachTile((tile, column, row) => {
      const pickup = PICKUP_TILES[tile];
      if (pickup) paintPickup(painter, pickup, this.columnX(column), this.rowY(row), this.scale);
    });
    this.#forEachTile((tile, column, row) => {
      if (tile < "a" || (tile === TILE.msWaka && players < 2)) return;
      const place = this.place({ x: toCentre(column), y: toCentre(row) });
      const at = { ...place, scale: ONE_CELL_SCALE * place.scale };
      if (tile === TILE.waka) paintWaka(painter, at, 0, "left", true);
      else if (tile === TILE.msWaka) paintWaka(painter, at, 1, "right", true);
      else paintGhost(painter, at, GHOST_TILES[tile], null, 0);
    });
  }

  #forEachTile(visit: (tile: string, column: number, row: number) => void): void {
    this.rows.forEach((tiles, row) => {
      for (let column = 0; column < tiles.length; column++) visit(tiles[column], column, row);
    });
  }
}

/** Paints the wall of the cell whose centre is given. Lines lie on whole pixels, so that all are equally sharp. */
function paintWall(painter: Painter, tile: string, x: number, y: number, style: WallStyle): void {
  const { colour, thickness, half } = style;
  const left = painter.snap(x - thickness / 2);
  const top = painter.snap(y - thickness / 2);
  if (tile === "1") return painter.rect(x - half, top, 2 * half, thickness, colour);
  if (tile === "2") return painter.rect(left, y - half, thickness, 2 * half, colour);
  const rounded = 2.5 * thickness <= half + painter.pixel;
  if (rounded) {
    const angle = (CORNER_TURNS[tile] * Math.PI) / 2;
    painter.sprite(STILLS.corner, left + thickness / 2, top + thickness / 2, 6 * thickness, colour, 1, angle);
  }
  const from = rounded ? 2.5 * thickness : -thickness / 2;
  for (const dir of WALL_ARMS[tile]) {
    const upright = stepX(dir) === 0;
    const sign = stepX(dir) + stepY(dir);
    const start = (upright ? top : left) + thickness / 2 + sign * from;
    const end = (upright ? y : x) + sign * half;
    if (upright) painter.rect(left, Math.min(start, end), thickness, Math.abs(end - start), colour);
    else painter.rect(Math.min(start, end), top, Math.abs(end - start), thickness, colour);
  }
}
