import type { Tiles } from "../../../core/editor/mod.ts";
import { clamp } from "../../../core/shared/mod.ts";
import type { Cell, Finding } from "../../../core/waka/mod.ts";
import { COLOUR, type Painter, SCREEN } from "../../../engine/draw/mod.ts";
import { Board } from "../../maze/mod.ts";
import { isInside, WINDOW } from "./toolbars.ts";
import type { Viewport } from "./viewport.ts";

/** All that the window onto the grid shows. */
export interface GridContent {
  readonly tiles: Tiles;
  readonly view: Viewport;
  readonly cursor: Cell;
  readonly mirroring: boolean;
  readonly problems: readonly Finding[];
  /** The cells that the bot has walked. */
  readonly trail: Iterable<Cell>;
  /** Where it was caught. */
  readonly deaths: readonly Cell[];
}

/** The colour of each grade of problem. */
export const SEVERITY_COLOUR = { error: COLOUR.red, warning: COLOUR.orange } as const;

const BLOCK_COLOUR = 0x111a52;
const TRAIL_COLOUR = 0x0d4424;
const DEATH_COLOUR = 0xc00018;
const MIN_LINED_CELL_PX = 6;
const SOLID_RUNS = /[1-6#]+/g;
const RIGHT = WINDOW.x + WINDOW.width;
const BOTTOM = WINDOW.y + WINDOW.height;

function fillCells(painter: Painter, view: Viewport, cell: Cell, count: number, colour: number): void {
  const { left, top, cellPx } = view;
  painter.rect(left + cell[0] * cellPx, top + cell[1] * cellPx, count * cellPx, cellPx, colour);
}

function paintGridLines(painter: Painter, { left, top, cellPx, size: { width, height } }: Viewport): void {
  if (cellPx >= MIN_LINED_CELL_PX) {
    for (let column = 1; column < width; column++) {
      painter.rect(left + column * cellPx, top, painter.pixel, height * cellPx, COLOUR.dim, 0.4);
    }
    for (let row = 1; row < height; row++) {
      painter.rect(left, top + row * cellPx, width * cellPx, painter.pixel, COLOUR.dim, 0.4);
    }
  }
  painter.frame(left, top, width * cellPx, height * cellPx, COLOUR.dim, 1);
}

/** Paints the cells in view, as the game would. */
function paintTiles(painter: Painter, { tiles, view }: GridContent): void {
  const first = view.nearest(view.cellAt(WINDOW.x, WINDOW.y));
  const last = view.nearest(view.cellAt(RIGHT, BOTTOM));
  const rows = tiles.slice(first[1], last[1] + 1).map((line) => line.slice(first[0], last[0] + 1));
  rows.forEach((line, row) => {
    for (const run of line.matchAll(SOLID_RUNS)) {
      fillCells(painter, view, [first[0] + run.index, first[1] + row], run[0].length, BLOCK_COLOUR);
    }
  });
  paintGridLines(painter, view);
  const { left, top, cellPx } = view;
  const x = left + first[0] * cellPx;
  const y = top + first[1] * cellPx;
  new Board(rows, { x, y, width: rows[0].length * cellPx, height: rows.length * cellPx }).paintMap(painter);
}

/** Paints the cross that marks a problem, `size` wide. */
export function paintCross(painter: Painter, x: number, y: number, size: number, colour: number): void {
  const reach = size / 2;
  const width = clamp(size / 7, 0.8, 3);
  painter.line(x - reach, y - reach, x + reach, y + reach, colour, width);
  painter.line(x - reach, y + reach, x + reach, y - reach, colour, width);
}

function paintProblems(painter: Painter, { view, problems }: GridContent): void {
  for (const { cells, severity } of problems) {
    // A few marks may be larger than their cells, so that they can be found in a large maze.
    const size = Math.max(0.7 * view.cellPx, cells.length < 50 ? 7 : 0);
    for (const [x, y] of cells.map((cell) => view.centreOf(cell))) {
      if (isInside(WINDOW, x, y)) paintCross(painter, x, y, size, SEVERITY_COLOUR[severity]);
    }
  }
}

/** Marks each cell where the bot was caught, with a count if that was more than once. */
function paintDeaths(painter: Painter, { view, deaths }: GridContent): void {
  const size = Math.max(20, view.cellPx);
  for (const cell of new Map(deaths.map((cell) => [`${cell}`, cell])).values()) {
    const times = deaths.filter((other) => `${other}` === `${cell}`).length;
    const [x, y] = view.centreOf(cell);
    painter.sprite("burst", x, y, 1.7 * size, COLOUR.white);
    painter.sprite("disc", x, y, size, COLOUR.white);
    if (times === 1) paintCross(painter, x, y, size / 2, DEATH_COLOUR);
    else painter.text(`x${times}`, x, y, { maxWidth: 0.85 * size, colour: DEATH_COLOUR });
  }
}

function paintCursor(painter: Painter, { view, cursor, mirroring }: GridContent): void {
  const box = (cell: Cell, colour: number, thickness: number): void => {
    const [x, y] = view.centreOf(cell);
    const side = Math.max(6, view.cellPx) + 2 * thickness;
    painter.frame(x - side / 2, y - side / 2, side, side, colour, thickness);
  };
  const { width, height } = view.size;
  const [x, y] = view.centreOf(cursor);
  painter.rect(x - view.cellPx / 2, view.top, view.cellPx, height * view.cellPx, COLOUR.white, 0.07);
  painter.rect(view.left, y - view.cellPx / 2, width * view.cellPx, view.cellPx, COLOUR.white, 0.07);
  if (mirroring) {
    for (let top = view.top; top < view.top + height * view.cellPx - 6; top += 12) {
      painter.rect(view.left + (width * view.cellPx) / 2 - 0.75, top, 1.5, 6, COLOUR.cyan, 0.7);
    }
    box([width - 1 - cursor[0], cursor[1]], COLOUR.cyan, 1);
  }
  box(cursor, COLOUR.white, 2);
}

/** Blacks out what has spilt from the window, and shows with two bars which part of the grid it holds. */
function paintSurround(painter: Painter, { left, top, cellPx, size }: Viewport): void {
  painter.rect(0, 0, SCREEN.width, WINDOW.y, COLOUR.black);
  painter.rect(0, BOTTOM, SCREEN.width, SCREEN.height - BOTTOM, COLOUR.black);
  painter.rect(0, 0, WINDOW.x, SCREEN.height, COLOUR.black);
  painter.rect(RIGHT, 0, SCREEN.width - RIGHT, SCREEN.height, COLOUR.black);
  const across = WINDOW.width / (size.width * cellPx);
  const down = WINDOW.height / (size.height * cellPx);
  if (across < 0.999) {
    painter.rect(WINDOW.x + (WINDOW.x - left) * across, BOTTOM, WINDOW.width * across, 3, COLOUR.grey);
  }
  if (down < 0.999) {
    painter.rect(RIGHT, WINDOW.y + (WINDOW.y - top) * down, 3, WINDOW.height * down, COLOUR.grey);
  }
}

/** Paints the window onto the grid. It covers the rest of the screen in black, so it comes first. */
export function paintGrid(painter: Painter, content: GridContent): void {
  for (const cell of content.trail) fillCells(painter, content.view, cell, 1, TRAIL_COLOUR);
  paintTiles(painter, content);
  paintProblems(painter, content);
  paintDeaths(painter, content);
  paintCursor(painter, content);
  paintSurround(painter, content.view);
}
