import { CanvasTexture } from "three";
import { Brush, INK } from "../../engine/draw/mod.ts";

/** How a sheet is divided, in pixels. */
export interface SheetLayout {
  readonly width: number;
  readonly height: number;
  readonly columns: number;
  readonly rows: number;
}

/** A texture of texts in equal cells. Each is painted when it is first asked for, over the one longest unused. */
export class LabelSheet {
  readonly texture: CanvasTexture;
  readonly #brush: Brush;
  /** In the order of their last use. */
  readonly #cells = new Map<string, number>();

  /** `paint` is given the middle of a cell. */
  constructor(
    readonly layout: SheetLayout,
    private readonly paint: (brush: Brush, text: string, x: number, y: number) => void,
  ) {
    const canvas = document.createElement("canvas");
    canvas.width = layout.width * layout.columns;
    canvas.height = layout.height * layout.rows;
    this.#brush = new Brush(canvas.getContext("2d", { willReadFrequently: true })!);
    this.texture = new CanvasTexture(canvas);
    this.texture.flipY = false;
    this.texture.premultiplyAlpha = true;
  }

  /** A shader function, `vec4 labelAt(float cell, vec2 point)`, for a point from −1 to 1 rightwards and upwards. Cell −1 is clear. */
  get shader(): string {
    return /* glsl */ `
      uniform sampler2D labels;
      vec4 labelAt(float cell, vec2 point) {
        vec2 grid = vec2(${this.layout.columns}, ${this.layout.rows});
        float row = floor((cell + 0.5) / grid.x);
        vec2 corner = vec2(floor(cell + 0.5) - row * grid.x, row);
        vec2 uv = (corner + 0.5 + vec2(0.5, -0.5) * point) / grid;
        vec2 across = dFdx(uv);
        vec2 down = dFdy(uv);
        // Most of a figure lies outside its label, and skips the look-up.
        return cell > -0.5 && max(abs(point.x), abs(point.y)) < 1.0 ? textureGrad(labels, uv, across, down) : vec4(0.0);
      }`;
  }

  /** The index of the cell that holds a text. */
  cellOf(text: string): number {
    const cell = this.#cells.get(text) ?? this.#add(text);
    this.#cells.delete(text);
    this.#cells.set(text, cell);
    return cell;
  }

  #add(text: string): number {
    const { width, height, columns, rows } = this.layout;
    let cell = this.#cells.size;
    if (cell === columns * rows) {
      const [[oldest, itsCell]] = this.#cells;
      this.#cells.delete(oldest);
      cell = itsCell;
    }
    const left = cell % columns * width;
    const top = Math.floor(cell / columns) * height;
    this.#brush.context.clearRect(left, top, width, height);
    this.paint(this.#brush, text, left + width / 2, top + height / 2);
    this.texture.needsUpdate = true;
    return cell;
  }
}

/** A sheet of initials, in white. */
export function initialsSheet(): LabelSheet {
  return new LabelSheet(
    { width: 128, height: 64, columns: 6, rows: 8 },
    (brush, text, x, y) => brush.text(INK.white, text, x, y, 32),
  );
}

/** A sheet of speech bubbles, each with its tail at the middle of its lower edge. */
export function bubbleSheet(): LabelSheet {
  return new LabelSheet({ width: 384, height: 96, columns: 2, rows: 10 }, (brush, text, x, y) => {
    const size = text.length > 13 ? 16 : 24;
    const width = Math.min(372, size * text.length + 40);
    brush.rect(INK.night, x - width / 2 - 4, y - 43, width + 8, 66, 30);
    brush.path(INK.night, `M${x - 13} ${y + 17}l13 21l13-21z`, 8);
    brush.rect(INK.cream, x - width / 2, y - 39, width, 58, 26);
    brush.path(INK.cream, `M${x - 13} ${y + 17}l13 21l13-21z`);
    brush.text(INK.night, text, x, y - 10, size);
  });
}
