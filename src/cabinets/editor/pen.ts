import { sizeOf, type Tool } from "../../core/editor/mod.ts";
import { stepX, stepY } from "../../core/shared/mod.ts";
import { type Cell, neighbour } from "../../core/waka/mod.ts";
import type { PointerInput, StickInput } from "../../engine/scenes/mod.ts";
import { isInside, WINDOW } from "./draw/toolbars.ts";
import { Viewport } from "./draw/viewport.ts";
import type { EditorSession } from "./session.ts";

type Point = Pick<PointerInput, "x" | "y">;

const distance = (a: Point, b: Point): number => Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));

/** The cursor and the view, and the strokes that the stick, the mouse and fingers make with them. */
export class Pen {
  /** The tool that a press draws with. */
  tool: Tool = "wall";
  /** Whether a drag slides the view instead of drawing. */
  panning = false;
  #view: Viewport;
  #cursor: Cell;
  /** Where the cursor was last put on purpose. A mouse on its way to an icon does not move this. */
  #anchor: Cell;
  /** The pointers that are down. They carry no ids, so each is known by where it was last. */
  #pointers: Point[] = [];
  #drawing: "stick" | "pointer" | null = null;

  constructor(private readonly session: EditorSession) {
    this.#view = new Viewport(sizeOf(session.document.tiles));
    this.#cursor = this.#view.cellAt(WINDOW.x + WINDOW.width / 2, WINDOW.y + WINDOW.height / 2);
    this.#anchor = this.#cursor;
  }

  /** The view. A grid of a new size is shown whole. */
  get view(): Viewport {
    const size = sizeOf(this.session.document.tiles);
    const old = this.#view.size;
    if (size.width !== old.width || size.height !== old.height) this.#view = new Viewport(size);
    return this.#view;
  }

  /** The cell that the cursor is on. */
  get cursor(): Cell {
    return this.view.nearest(this.#cursor);
  }

  /** Whether a pointer is down on the grid. */
  get touching(): boolean {
    return this.#pointers.length > 0;
  }

  /** Takes up a tool, which ends panning. */
  pick(tool: Tool): void {
    this.tool = tool;
    this.panning = false;
  }

  /** Starts a stroke at the cursor, which the stick then carries on. */
  press(tool: Tool): void {
    this.view.follow(this.cursor);
    this.#begin("stick", tool, this.cursor);
  }

  /** Ends whatever is being drawn or dragged. */
  lift(): void {
    if (this.touching) this.#anchor = this.#cursor;
    this.#pointers = [];
    if (this.#drawing) this.session.commit();
    this.#drawing = null;
  }

  /** Moves the cursor. It stops at an edge, from where a fresh push takes it round to the other side. */
  steer({ dir, repeat }: StickInput): void {
    const { cursor, view } = this;
    this.#anchor = this.#cursor = repeat || this.#drawing
      ? view.nearest([cursor[0] + stepX(dir), cursor[1] + stepY(dir)])
      : neighbour(view.size, cursor, dir);
    view.follow(this.#cursor);
    if (this.#drawing === "stick") this.session.editor.drag(this.#cursor);
  }

  /** Zooms about the cell last worked on, or the nearest to it in view. */
  zoom(factor: number): void {
    const { view } = this;
    const cursor = this.#cursor = view.nearest(view.cellAt(...view.centreOf(this.#anchor)));
    view.zoom(factor, ...view.centreOf(cursor));
    if (factor > 1) view.follow(cursor);
  }

  /** Zooms about a point, as a wheel over the grid does. A stroke would jump, so it waits for one to end. */
  zoomAt(factor: number, x: number, y: number): void {
    if (this.#drawing || !isInside(WINDOW, x, y)) return;
    this.view.zoom(factor, x, y);
    this.#anchor = this.#cursor = this.view.cellAt(x, y);
  }

  /** One pointer draws or pans. Two pinch and pan. */
  point(point: PointerInput): void {
    if (this.#drawing === "stick") return;
    if (point.phase === "down") this.#touch(point);
    else if (point.phase === "move") this.#drag(point);
    else if (point.phase === "hover") this.#hover(point);
    else if (this.#pointers.length > 1) this.#pointers.splice(this.#nearestPointer(point), 1);
    else this.lift();
  }

  #begin(by: "stick" | "pointer", tool: Tool, cell: Cell): void {
    this.#drawing = by;
    this.session.note = "";
    this.session.editor.press(tool, cell);
  }

  #hover({ x, y }: Point): void {
    if (isInside(WINDOW, x, y)) this.#cursor = this.view.cellAt(x, y);
  }

  #touch(point: PointerInput): void {
    if (!this.touching && !isInside(WINDOW, point.x, point.y)) return;
    if (this.#pointers.push(point) > 1) {
      this.#drawing = null;
      return this.session.editor.cancel();
    }
    this.#hover(point);
    if (point.secondary || !this.panning) {
      this.#begin("pointer", point.secondary ? "erase" : this.tool, this.#cursor);
    }
  }

  #drag(to: Point): void {
    if (!this.touching) return;
    const { view } = this;
    const [from] = this.#pointers.splice(this.#nearestPointer(to), 1);
    const other = this.#pointers.at(0);
    const count = this.#pointers.push(to);
    if (this.#drawing) return this.session.editor.drag(this.#cursor = view.cellAt(to.x, to.y));
    view.pan((to.x - from.x) / count, (to.y - from.y) / count);
    if (other) {
      view.zoom(distance(to, other) / distance(from, other), (to.x + other.x) / 2, (to.y + other.y) / 2);
    }
  }

  #nearestPointer(point: Point): number {
    const distances = this.#pointers.map((pointer) => distance(pointer, point));
    return distances.indexOf(Math.min(...distances));
  }
}
