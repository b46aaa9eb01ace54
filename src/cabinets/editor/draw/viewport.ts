import type { GridSize } from "../../../core/editor/mod.ts";
import { clamp } from "../../../core/shared/mod.ts";
import type { Cell } from "../../../core/waka/mod.ts";
import { WINDOW } from "./toolbars.ts";

/** Large enough for a fingertip, and the largest that a `Board` draws. */
const MAX_CELL_PX = 40;
const FOLLOW_MARGIN_CELLS = 2;

/** Where one side of the grid starts: centred if it fits the window, and otherwise leaving no gap. */
function clampStart(start: number, length: number, windowStart: number, windowLength: number): number {
  const spare = windowLength - length;
  return spare >= 0 ? windowStart + spare / 2 : clamp(start, windowStart + spare, windowStart);
}

/** Which part of the grid the window shows, and how large. */
export class Viewport {
  /** The side of a cell on the screen. */
  cellPx = 0;
  /** The screen x of the grid's left edge. */
  left = 0;
  /** The screen y of the grid's top edge. */
  top = 0;

  /** Starts with the whole grid in view. */
  constructor(readonly size: GridSize) {
    this.zoom(1, 0, 0);
  }

  /** Whether some of the grid is out of view. */
  get zoomed(): boolean {
    return this.cellPx > this.#wholePx;
  }

  /** Whether cells can be shown any larger. */
  get canZoomIn(): boolean {
    return this.cellPx < MAX_CELL_PX;
  }

  get #wholePx(): number {
    return Math.min(WINDOW.width / this.size.width, WINDOW.height / this.size.height, MAX_CELL_PX);
  }

  /** The cell under a point, which may be off the grid. A point outside the window counts as on its edge. */
  cellAt(x: number, y: number): Cell {
    return [
      Math.floor((clamp(x, WINDOW.x + 0.5, WINDOW.x + WINDOW.width - 0.5) - this.left) / this.cellPx),
      Math.floor((clamp(y, WINDOW.y + 0.5, WINDOW.y + WINDOW.height - 0.5) - this.top) / this.cellPx),
    ];
  }

  /** The grid's cell that is nearest to a cell. */
  nearest([column, row]: Cell): Cell {
    return [clamp(column, 0, this.size.width - 1), clamp(row, 0, this.size.height - 1)];
  }

  /** The screen point at a cell's centre. */
  centreOf([column, row]: Cell): [x: number, y: number] {
    return [this.left + (column + 0.5) * this.cellPx, this.top + (row + 0.5) * this.cellPx];
  }

  /** Makes cells `factor` times as large, about a screen point. */
  zoom(factor: number, x: number, y: number): void {
    const cellPx = clamp(this.cellPx * factor, this.#wholePx, MAX_CELL_PX);
    const growth = cellPx / (this.cellPx || cellPx) - 1;
    this.cellPx = cellPx;
    this.pan((this.left - x) * growth, (this.top - y) * growth);
  }

  /** Slides the grid by some screen pixels. */
  pan(across: number, down: number): void {
    this.left = clampStart(this.left + across, this.size.width * this.cellPx, WINDOW.x, WINDOW.width);
    this.top = clampStart(this.top + down, this.size.height * this.cellPx, WINDOW.y, WINDOW.height);
  }

  /** Slides just enough to show a cell and those near it. */
  follow(cell: Cell): void {
    const [x, y] = this.centreOf(cell);
    const margin = (FOLLOW_MARGIN_CELLS + 0.5) * this.cellPx;
    this.pan(
      clamp(x, WINDOW.x + margin, WINDOW.x + WINDOW.width - margin) - x,
      clamp(y, WINDOW.y + margin, WINDOW.y + WINDOW.height - margin) - y,
    );
  }
}
