import type { MazeSink } from "./maze_sink.ts";
import { COLOUR } from "./palette.ts";
import { SLOT_MARGIN, SLOTS_ACROSS, type SpriteAtlas } from "./sprite_atlas.ts";
import { type ShapeName, SHAPES, type Sprite } from "./sprites.ts";

/** Every screen's size in game pixels. */
export const SCREEN = { width: 448, height: 576 } as const;

/** The gap between a screen's sides and what it shows. */
export const MARGIN = 12;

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

/** A quad is four vertices. */
export const QUAD_FLOATS = 4 * VERTEX_FLOATS;

/** The x of the screen's centre line. */
export const MIDDLE = SCREEN.width / 2;

const FIRST_CAPACITY_QUADS = 2048;
const PLAIN_TEXT = /^[ -~]*$/;
/** A letter of a script whose letters may join, or run from right to left. */
const SHAPED_LETTER = String
  .raw`(?![\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Zyyy}])\p{L}`;
const SHAPED_RUN = new RegExp(String.raw`(${SHAPED_LETTER}(?:.*${SHAPED_LETTER})?\p{M}*)`, "u");
// Firefox has `Intl.Segmenter` only from version 125.
const GLYPH = /\p{RI}{2}|.(?:\u200d\p{Extended_Pictographic}|[\p{M}\p{Gr_Ext}\p{Emoji_Modifier}\u200d])*/gsu;

/** A text split into what a reader sees as single characters. */
export function glyphsOf(text: string): string[] {
  return text.match(GLYPH) ?? [];
}

/** Whether a text has letters that cannot be set one by one. */
export function needsShaping(text: string): boolean {
  return SHAPED_RUN.test(text);
}

/** A text broken at its spaces into lines of at most `letters`. A longer word is cut. */
export function wrapLines(text: string, letters: number): string[] {
  return text.match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S{${letters}}`, "gu")) ?? [];
}

/** A cached part of a picture. `end` is the index of the quad after its last. */
interface Layer {
  readonly key: object;
  readonly end: number;
}

/** Collects one picture as a list of tinted quads. Coordinates are game pixels from the top left. */
export class Painter {
  /** The quads. It is replaced by a larger array when it is full. */
  vertices: Float32Array = new Float32Array(FIRST_CAPACITY_QUADS * QUAD_FLOATS);
  /** How many quads the picture has. */
  quads = 0;
  /** How many of the first quads are just as they were in the last picture. */
  unchanged = 0;
  /** The size of one real pixel, in game pixels. */
  pixel = 1;
  /** Whether the picture depends on `sinceTick`, so that the next frame needs a new one. */
  moving = false;
  /** Takes a maze in place of its quads, where one can stand in 3D. */
  sink?: MazeSink;
  #sinceTick = 0;
  readonly #atlas: Pick<SpriteAtlas, "sprite" | "glyph" | "run">;
  readonly #solid: number;
  #layers: Layer[] = [];
  #lastLayers: Layer[] = [];

  constructor(atlas: Pick<SpriteAtlas, "sprite" | "glyph" | "run">) {
    this.#atlas = atlas;
    this.#solid = atlas.sprite(SHAPES.solid);
  }

  /** Starts a picture that will be `heightPx` real pixels tall, and shows the moment `sinceTick` after the last tick. */
  begin(heightPx: number, sinceTick = 0): void {
    const pixel = SCREEN.height / heightPx;
    this.#lastLayers = pixel === this.pixel ? this.#layers : [];
    this.#layers = [];
    this.quads = this.unchanged = 0;
    this.pixel = pixel;
    this.moving = false;
    this.#sinceTick = sinceTick;
  }

  /** How far this frame is past the last tick, from 0 to 1. Asking has the picture painted again in the next frame. */
  sinceTick(): number {
    this.moving = true;
    return this.#sinceTick;
  }

  /** Paints a part that depends only on `key` and the layers before it. Layers that open a picture are reused in the next. */
  layer(key: object, paint: () => void): void {
    const opening = this.quads === (this.#layers.at(-1)?.end ?? 0);
    const last = this.#lastLayers.at(this.#layers.length);
    if (opening && this.quads === this.unchanged && last?.key === key) this.quads = this.unchanged = last.end;
    else paint();
    if (opening) this.#layers.push({ key, end: this.quads });
  }

  /** The nearest edge between real pixels. */
  snap(at: number): number {
    // Neighbours reach a shared edge by different sums. The nudge makes both round a half the same way.
    return Math.round(at / this.pixel + 1e-6) * this.pixel;
  }

  /** A filled rectangle with sharp edges. */
  rect(x: number, y: number, width: number, height: number, colour: number, alpha = 1): void {
    const halfWidth = (this.snap(x + width) - this.snap(x)) / 2;
    const halfHeight = (this.snap(y + height) - this.snap(y)) / 2;
    const centreX = this.snap(x) + halfWidth;
    const centreY = this.snap(y) + halfHeight;
    this.#quad(this.#solid, 0, 0, centreX, centreY, halfWidth, halfHeight, 0, colour, alpha);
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
    const x = (x1 + x2) / 2;
    const y = (y1 + y2) / 2;
    const angle = Math.atan2(y2 - y1, x2 - x1);
    const halfLength = Math.hypot(x2 - x1, y2 - y1) / 2;
    const halfWidth = 1.5 * SLOT_MARGIN * width;
    this.#quad(this.#atlas.sprite(SHAPES.bar), 0, 0.5, x, y, halfLength, halfWidth, angle, colour, 1);
  }

  /** A sprite centred on a point, its box `size` wide, turned clockwise by `angle` radians. */
  sprite(
    sprite: Sprite | ShapeName,
    x: number,
    y: number,
    size: number,
    colour: number,
    alpha = 1,
    angle = 0,
  ): void {
    const half = (size * SLOT_MARGIN) / 2;
    const slot = this.#atlas.sprite(typeof sprite === "string" ? SHAPES[sprite] : sprite);
    this.#quad(slot, 0.5, 0.5, x, y, half, half, angle, colour, alpha);
  }

  /** One line of text, with `y` at its middle. */
  text(text: string, x: number, y: number, style: TextStyle = {}): void {
    const { colour = COLOUR.white, align = "centre", maxWidth = SCREEN.width - 24, alpha = 1 } = style;
    const glyphs = PLAIN_TEXT.test(text) ? text : this.#cellsOf(text);
    const size = Math.min(style.size ?? 16, maxWidth / glyphs.length);
    const left = x - size * glyphs.length * (align === "left" ? 0 : align === "right" ? 1 : 0.5);
    const half = (size * SLOT_MARGIN) / 2;
    // The font leaves the last of its eight rows and columns blank, so the ink is nudged to the middle.
    const middle = this.snap(y - size * 0.44) + size / 2;
    for (let at = 0; at < glyphs.length; at++) {
      const glyph = glyphs[at];
      if (glyph === " ") continue;
      if (typeof glyph === "number") {
        // The slices of a run must meet exactly, so they are neither snapped nor drawn with their margins.
        const centre = left + (at + 0.5) * size;
        this.#quad(glyph, 0.5 / SLOT_MARGIN, 0.5, centre, y, size / 2, half, 0, colour, alpha);
      } else {
        const centre = this.snap(left + (at + 0.06) * size) + size / 2;
        this.#quad(this.#atlas.glyph(glyph), 0.5, 0.5, centre, middle, half, half, 0, colour, alpha);
      }
    }
  }

  /** A line as equal cells: a character each, or the slot of a slice of what the browser has shaped. */
  #cellsOf(text: string): (string | number)[] {
    return text.split(SHAPED_RUN).flatMap<string | number>((part, at) =>
      at % 2 === 0 ? glyphsOf(part) : this.#atlas.run(part)
    );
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
    if (this.quads * QUAD_FLOATS === this.vertices.length) {
      const full = this.vertices;
      this.vertices = new Float32Array(2 * full.length);
      this.vertices.set(full);
    }
    const { vertices } = this;
    const cos = angle === 0 ? 1 : Math.cos(angle);
    const sin = angle === 0 ? 0 : Math.sin(angle);
    let at = this.quads++ * QUAD_FLOATS;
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
