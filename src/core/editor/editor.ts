import { clamp } from "../shared/mod.ts";
import { type Cell, MAX_SIDE_CELLS } from "../waka/mod.ts";
import type { MazeDocument } from "./document.ts";
import { blankDocument } from "./grid_edits.ts";
import { isActor } from "./tiles.ts";
import { applyTool, type Tool, TOOL_TILES } from "./tools.ts";

/** How many steps can be undone. */
export const UNDO_STEPS = 200;

/** A pointer that is down. */
interface Stroke {
  readonly tool: Tool;
  readonly at: Cell;
  readonly result: MazeDocument;
}

/** The cell under a point, kept near enough to the grid that a line to it stays short. */
function cellUnder([x, y]: Cell): Cell {
  const near = (at: number): number => Number.isNaN(at) ? -1 : clamp(at, -MAX_SIDE_CELLS, 2 * MAX_SIDE_CELLS);
  return [Math.floor(near(x)), Math.floor(near(y))];
}

/** The cells on the way from one cell to another, both included, each sharing a side with the last. */
export function lineBetween([column, row]: Cell, to: Cell): Cell[] {
  const across = Math.abs(to[0] - column);
  const down = Math.abs(to[1] - row);
  const stepAcross = Math.sign(to[0] - column);
  const stepDown = Math.sign(to[1] - row);
  const cells: Cell[] = [[column, row]];
  for (let x = 0, y = 0; x < across || y < down;) {
    // Whichever edge of the cell the true line meets first.
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    cells.push([column + x * stepAcross, row + y * stepDown]);
  }
  return cells;
}

/** A document with its history, and the stroke being drawn on it. */
export class Editor {
  /** Whether walls, pick-ups and erasing are copied to the other side as one draws. */
  mirroring = false;
  readonly #past: MazeDocument[] = [];
  readonly #future: MazeDocument[] = [];
  #present: MazeDocument;
  #stroke: Stroke | null = null;

  /** Starts with no history. */
  constructor(document: MazeDocument = blankDocument()) {
    this.#present = document;
  }

  /** What to show, a stroke in progress included. A document never changes, so `!==` tells of an edit. */
  get document(): MazeDocument {
    return this.#stroke?.result ?? this.#present;
  }

  /** Whether there is a step to undo. */
  get canUndo(): boolean {
    return this.#past.length > 0 || this.document !== this.#present;
  }

  /** Whether there is a step to redo. */
  get canRedo(): boolean {
    return this.#future.length > 0 && this.document === this.#present;
  }

  /** Begins a stroke at a point, measured in cells. It may have fractions, or lie outside the grid. */
  press(tool: Tool, point: Cell): void {
    this.release();
    this.#stroke = { tool, at: cellUnder(point), result: this.#present };
    this.drag(point);
  }

  /** Carries the stroke on to a point, leaving no gap. Without a stroke it does nothing. */
  drag(point: Cell): void {
    if (!this.#stroke) return;
    const { tool, at, result } = this.#stroke;
    const to = cellUnder(point);
    // A start or a ghost follows the pointer, and leaves no trail.
    const base = isActor(TOOL_TILES[tool]) ? this.#present : result;
    this.#stroke = { tool, at: to, result: applyTool(base, tool, lineBetween(at, to), this.mirroring) };
  }

  /** Ends the stroke, as one step. */
  release(): void {
    const drawn = this.document;
    this.cancel();
    this.#record(drawn);
  }

  /** Drops the stroke, as when a second finger turns it into a pinch. */
  cancel(): void {
    this.#stroke = null;
  }

  /** Makes one step of any edit, such as `mirror`. An edit that throws or changes nothing leaves no step. */
  apply(edit: (document: MazeDocument) => MazeDocument): void {
    this.release();
    this.#record(edit(this.#present));
  }

  /** Takes the last step back, if there is one. */
  undo(): void {
    this.#moveStep(this.#past, this.#future);
  }

  /** Makes the last step undone again, if there is one. */
  redo(): void {
    this.#moveStep(this.#future, this.#past);
  }

  #moveStep(from: MazeDocument[], to: MazeDocument[]): void {
    this.release();
    const next = from.pop();
    if (!next) return;
    to.push(this.#present);
    this.#present = next;
  }

  #record(next: MazeDocument): void {
    if (JSON.stringify(next) === JSON.stringify(this.#present)) return;
    this.#past.push(this.#present);
    if (this.#past.length > UNDO_STEPS) this.#past.shift();
    this.#future.length = 0;
    this.#present = next;
  }
}
