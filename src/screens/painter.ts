import { SCREEN } from "../arcade/face.ts";
import { type Atlas, SLOT_MARGIN, SLOTS_ACROSS } from "./atlas.ts";
import { COLOUR } from "./palette.ts";
import type { Sprite } from "./sprites.ts";

/** How a line of text is set. */
export interface TextStyle {
  /** The side of a letter's square. The default is 16. */
  readonly size?: number;
  /** The default is white. */
  readonly colour?: number;
  /** Which part of the line `x` marks. The default is its centre. */
  readonly align?: "left" | "centre" | "right";
  /** A longer line is set smaller to fit. The default leaves a margin to the screen's sides. */
  readonly maxWidth?: number;
  readonly alpha?: number;
}

/** A vertex is x, y, u, v, a packed colour and alpha. */
export const VERTEX_FLOATS = 6;

/** Enough for the largest maze, all corners, with the editor's marks. Any more are dropped. */
export const MAX_QUADS = 48_000;

/** The x of the screen's centre line. */
export const MIDDLE = SCREEN.width / 2;

const PLAIN_TEXT = /^[ -~]*$/;

/** A text split into what a reader sees as single characters. */
export function glyphsOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Collects one picture as a list of tinted quads. Coordinates are game pixels from the top left. */
export class Painter {
  /** Four vertices a quad. */
  readonly vertices: Float32Array = new Float32Array(MAX_QUADS * 4 * VERTEX_FLOATS);
  /** How many quads the picture has. */
  quads = 0;
  /** The size of one real pixel, in game pixels. */
  pixel = 1;
  readonly #atlas: Pick<Atlas, "sprite" | "glyph">;
  readonly #solid: number;

  constructor(atlas: Pick<Atlas, "sprite" | "glyph">) {
    this.#atlas = atlas;
    this.#solid = atlas.sprite("solid");
  }

  /** Starts a picture that will be `heightPx` real pixels tall. */
  begin(heightPx: number): void {
    this.quads = 0;
    this.pixel = SCREEN.height / heightPx;
  }

  /** The nearest edge between real pixels. */
  snap(at: number): number {
    // Neighbours reach a shared edge by different sums. The nudge makes both round a half the same way.
    return Math.round(at / this.pixel + 1e-6) * this.pixel;
  }

  /** A filled rectangle with sharp edges. */
  rect(x: number, y: number, width: number, height: number, colour: number, alpha = 1): void {
    const [left, top] = [this.snap(x), this.snap(y)];
    const [halfWidth, halfHeight] = [(this.snap(x + width) - left) / 2, (this.snap(y + height) - top) / 2];
    this.#quad(
      this.#solid,
      0,
      0,
      left + halfWidth,
      top + halfHeight,
      halfWidth,
      halfHeight,
      0,
      colour,
      alpha,
    );
  }

  /** A rectangle's outline, drawn inside it. */
  frame(x: number, y: number, width: number, height: number, colour: number, thickness = 2): void {
    const line = Math.max(this.pixel, this.snap(thickness));
    this.rect(x, y, width, line, colour);
    this.rect(x, y + height - line, width, line, colour);
    this.rect(x, y, line, height, colour);
    this.rect(x + width - line, y, line, height, colour);
  }

  /** A smooth line at any angle. */
  line(x1: number, y1: number, x2: number, y2: number, colour: number, width = 1.5): void {
    const [x, y, angle] = [(x1 + x2) / 2, (y1 + y2) / 2, Math.atan2(y2 - y1, x2 - x1)];
    const [halfLength, halfWidth] = [Math.hypot(x2 - x1, y2 - y1) / 2, 1.5 * SLOT_MARGIN * width];
    this.#quad(this.#atlas.sprite("bar"), 0, 0.5, x, y, halfLength, halfWidth, angle, colour, 1);
  }

  /** A sprite centred on a point, its box `size` wide, turned clockwise by `angle` radians. */
  sprite(name: Sprite, x: number, y: number, size: number, colour: number, alpha = 1, angle = 0): void {
    const half = (size * SLOT_MARGIN) / 2;
    this.#quad(this.#atlas.sprite(name), 0.5, 0.5, x, y, half, half, angle, colour, alpha);
  }

  /** One line of text, with `y` at its middle. */
  text(text: string, x: number, y: number, style: TextStyle = {}): void {
    const { colour = COLOUR.white, align = "centre", maxWidth = SCREEN.width - 24, alpha = 1 } = style;
    const glyphs = PLAIN_TEXT.test(text) ? text : glyphsOf(text);
    const size = Math.min(style.size ?? 16, maxWidth / glyphs.length);
    const left = x - size * glyphs.length * (align === "left" ? 0 : align === "right" ? 1 : 0.5);
    const half = (size * SLOT_MARGIN) / 2;
    // The font leaves the last of its eight rows and columns blank, so the ink is nudged to the middle.
    const middle = this.snap(y - size * 0.44) + size / 2;
    for (let at = 0; at < glyphs.length; at++) {
      if (glyphs[at] === " ") continue;
      const centre = this.snap(left + (at + 0.06) * size) + size / 2;
      this.#quad(this.#atlas.glyph(glyphs[at]), 0.5, 0.5, centre, middle, half, half, 0, colour, alpha);
    }
  }

  /** `reachU` and `reachV` say how far from the slot's centre the quad samples, in slots. */
  #quad(
    slot: number,
    reachU: number,
    reachV: number,
    x: number,
    y: number,
    halfWidth: number,
    halfHeight: number,
    angle: number,
    colour: number,
    alpha: number,
  ): void {
    if (this.quads === MAX_QUADS) return;
    const { vertices } = this;
    const cos = angle === 0 ? 1 : Math.cos(angle);
    const sin = angle === 0 ? 0 : Math.sin(angle);
    let at = this.quads++ * 4 * VERTEX_FLOATS;
    for (let corner = 0; corner < 4; corner++) {
      const across = corner & 1 ? 1 : -1;
      const down = corner & 2 ? 1 : -1;
      vertices[at++] = x + across * halfWidth * cos - down * halfHeight * sin;
      vertices[at++] = y + across * halfWidth * sin + down * halfHeight * cos;
      vertices[at++] = ((slot % SLOTS_ACROSS) + 0.5 + across * reachU) / SLOTS_ACROSS;
      vertices[at++] = (Math.floor(slot / SLOTS_ACROSS) + 0.5 + down * reachV) / SLOTS_ACROSS;
      vertices[at++] = colour;
      vertices[at++] = alpha;
    }
  }
}
