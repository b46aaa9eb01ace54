import { clamp, type Direction, lengthOf, opposite, stepX, stepY, times } from "../../core/shared/mod.ts";
import { type MazeGrid, SCREEN } from "../../engine/draw/mod.ts";
import type { DynamicMesh, Tint } from "./dynamic_mesh.ts";
import { BLENDED, SOLID } from "./shaders.ts";
import { LARGEST_SCALE } from "./space.ts";

/** Each wall character, and the two sides of its cell that it joins. A straight one ends to the right or below. */
export type WallArms = Readonly<Record<string, readonly [Direction, Direction]>>;

/** A point of a wall's middle line, and the unit direction across the wall there. */
interface WallPoint {
  readonly x: number;
  readonly z: number;
  readonly acrossX: number;
  readonly acrossZ: number;
}

/** A straight run or a bend, and whether no other wall goes on from its first and its last point. */
export interface WallPiece {
  readonly points: readonly WallPoint[];
  readonly looseEnds: readonly [boolean, boolean];
}

/** The size of the texture that holds the walls' glow on the floor. */
export const GLOW_MAP = { width: SCREEN.width / 2, height: SCREEN.height / 2 } as const;

const NATURAL_CELL_PX = 16;
/** In cells: half a wall's thickness, half the width of the halo round its top, and how far it lights the floor. */
const HALF_THICKNESS = 0.115;
const HALO = 0.46;
const GLOW_REACH = 0.95;
const FOOT: Tint = [0.16, 0, 0, 0];
const SHOULDER: Tint = [0.85, 0.02, 0, 0];
const TOP: Tint = [0.9, 0.24, 0, 0];

/** The side of a maze's cells in game pixels. */
export function cellOf({ width, rows }: MazeGrid): number {
  return width / rows[0].length;
}

/** How high a maze's walls stand: low enough to hide no actor from a slant of 45°. */
export function wallHeightOf(grid: MazeGrid): number {
  return Math.min(cellOf(grid), LARGEST_SCALE * NATURAL_CELL_PX) / 2;
}

/** A maze's walls as straight runs, and as bends of so many steps. */
export function traceWalls(grid: MazeGrid, wallArms: WallArms, bendSteps: number): WallPiece[] {
  const { rows } = grid;
  const cell = cellOf(grid);
  const pieces: WallPiece[] = [];
  const beside = (column: number, row: number, dir: Direction) =>
    rows[row + stepY(dir)]?.[column + stepX(dir)];
  const isLoose = (column: number, row: number, dir: Direction) =>
    !wallArms[beside(column, row, dir)]?.includes(opposite(dir));
  const pointAt = (column: number, row: number, alongX: number, alongZ: number): WallPoint => ({
    x: grid.x + (column + 0.5) * cell,
    z: grid.y + (row + 0.5) * cell,
    acrossX: -alongZ,
    acrossZ: alongX,
  });
  rows.forEach((tiles, row) =>
    [...tiles].forEach((tile, column) => {
      if (!wallArms[tile]) return;
      const [from, to] = wallArms[tile];
      const toX = stepX(to);
      const toZ = stepY(to);
      let lastColumn = column;
      let lastRow = row;
      let points: WallPoint[];
      if (from === opposite(to)) {
        if (beside(column, row, from) === tile) return;
        while (beside(lastColumn, lastRow, to) === tile) {
          lastColumn += toX;
          lastRow += toZ;
        }
        points = [
          pointAt(column - toX / 2, row - toZ / 2, toX, toZ),
          pointAt(lastColumn + toX / 2, lastRow + toZ / 2, toX, toZ),
        ];
      } else {
        points = times(bendSteps + 1, (step) => {
          const sin = Math.sin(Math.PI / 2 * step / bendSteps);
          const cos = Math.cos(Math.PI / 2 * step / bendSteps);
          const x = column + (stepX(from) * (1 - sin) + toX * (1 - cos)) / 2;
          const z = row + (stepY(from) * (1 - sin) + toZ * (1 - cos)) / 2;
          return pointAt(x, z, toX * sin - stepX(from) * cos, toZ * sin - stepY(from) * cos);
        });
      }
      pieces.push({ points, looseEnds: [isLoose(column, row, from), isLoose(lastColumn, lastRow, to)] });
    })
  );
  return pieces;
}

/** Adds the walls' sides, ends and tops. */
export function addWalls(solid: DynamicMesh, grid: MazeGrid, pieces: readonly WallPiece[]): void {
  const half = HALF_THICKNESS * cellOf(grid);
  const height = wallHeightOf(grid);
  const section = [[half, 0, FOOT], [half, height, SHOULDER], [half, height, TOP], [-half, height, TOP], [
    -half,
    height,
    SHOULDER,
  ], [-half, 0, FOOT]] as const;
  for (const { points, looseEnds } of pieces) {
    const first = solid.mark.vertices;
    const last = first + section.length * (points.length - 1);
    for (const { x, z, acrossX, acrossZ } of points) {
      for (const [across, y, tint] of section) {
        solid.tint = tint;
        solid.vertex(x + across * acrossX, y, z + across * acrossZ, 0, 0, 0, SOLID.wall);
      }
    }
    for (let at = first; at < last; at += 2) {
      solid.quad(at, at + section.length, at + section.length + 1, at + 1);
    }
    if (looseEnds[0]) solid.quad(first, first + 1, first + 4, first + 5);
    if (looseEnds[1]) solid.quad(last + 5, last + 4, last + 1, last);
  }
}

/** Adds a neon tube along the walls' tops, which also smooths their edges. */
export function addTubes(blended: DynamicMesh, grid: MazeGrid, pieces: readonly WallPiece[]): void {
  const half = HALO * cellOf(grid);
  const height = wallHeightOf(grid);
  blended.tint = [1, 1, 1, 1.12 * HALF_THICKNESS / HALO];
  for (const { points } of pieces) {
    points.forEach(({ x, z, acrossX, acrossZ }, step) => {
      const at = blended.vertex(x + half * acrossX, height, z + half * acrossZ, 0, 1, BLENDED.tube, 0);
      blended.vertex(x - half * acrossX, height, z - half * acrossZ, 0, -1, BLENDED.tube, 0);
      if (step > 0) blended.quad(at - 2, at, at + 1, at - 1);
    });
  }
}

/** Writes into `texels` how brightly the walls light each part of the floor. */
export function bakeGlow(texels: Uint8Array, grid: MazeGrid, pieces: readonly WallPiece[]): void {
  const { width, height } = GLOW_MAP;
  const texelPx = SCREEN.width / width;
  const reach = GLOW_REACH * Math.min(cellOf(grid), LARGEST_SCALE * NATURAL_CELL_PX);
  // The outermost texels stay dark, as they are stretched over the rest of the deck.
  const texelAt = (px: number, count: number): number => clamp(Math.floor(px / texelPx), 1, count - 2);
  const addLine = (from: WallPoint, to: WallPoint): void => {
    const spanX = to.x - from.x;
    const spanZ = to.z - from.z;
    const lastRow = texelAt(Math.max(from.z, to.z) + reach, height);
    const lastColumn = texelAt(Math.max(from.x, to.x) + reach, width);
    for (let row = texelAt(Math.min(from.z, to.z) - reach, height); row <= lastRow; row++) {
      for (let column = texelAt(Math.min(from.x, to.x) - reach, width); column <= lastColumn; column++) {
        const x = (column + 0.5) * texelPx - from.x;
        const z = (row + 0.5) * texelPx - from.z;
        const along = clamp((x * spanX + z * spanZ) / (spanX * spanX + spanZ * spanZ), 0, 1);
        const near = Math.max(0, 1 - lengthOf(x - along * spanX, z - along * spanZ) / reach);
        texels[row * width + column] = Math.max(texels[row * width + column], 255 * near * near);
      }
    }
  };
  texels.fill(0);
  for (const { points } of pieces) {
    for (let at = 1; at < points.length; at++) addLine(points[at - 1], points[at]);
  }
}
