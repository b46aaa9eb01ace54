import { CanvasTexture } from "three";
import { type Art, ART_BOX, SHAPES, type Sprite } from "./sprites.ts";

/** The font of all text. It must be loaded before an atlas is made. */
export const FONT = '"Press Start 2P"';

/** The atlas is this many slots across, and at most as many down. They are numbered in reading order. */
export const SLOTS_ACROSS = 16;

/** How much wider a slot is than its art. The margin keeps neighbours apart in the mipmaps. */
export const SLOT_MARGIN = 4 / 3;

const SLOT_PX = 128;
const RUN_FONT = `bold ${ART_BOX}px sans-serif`;
const MOST_RUN_SLOTS = 24;
const ASCII = Array.from({ length: 94 }, (_, at) => String.fromCharCode(33 + at));

function lettering(glyph: string): Art {
  return (context) => {
    context.font = `${ART_BOX}px ${FONT}, sans-serif`;
    context.textAlign = "center";
    // Our font stands on the foot of its square; a fallback font hangs below its baseline.
    const drop = Math.max(0, context.measureText(glyph).actualBoundingBoxDescent);
    context.fillText(glyph, 0, ART_BOX / 2 - drop, ART_BOX);
  };
}

/** One of the `count` squares that a shaped text is cut into. */
function slice(text: string, index: number, count: number): Art {
  return (context) => {
    context.font = RUN_FONT;
    context.textAlign = "center";
    context.fillText(text, ((count - 1) / 2 - index) * ART_BOX, 0.3 * ART_BOX, count * ART_BOX);
  };
}

/** One texture that holds every sprite and letter, so that a whole screen is one draw call. */
export class SpriteAtlas {
  /** White art with premultiplied alpha. */
  readonly texture: CanvasTexture;
  readonly #context: CanvasRenderingContext2D;
  readonly #slots = new Map<string, number>();
  readonly #fixedSlots: number;

  /** `sprites` are drawn now and kept. Any other is drawn when it is first painted. */
  constructor(sprites: readonly Sprite[]) {
    const canvas = document.createElement("canvas");
    const fixed = new Set([...Object.values(SHAPES), ...sprites]);
    canvas.width = SLOTS_ACROSS * SLOT_PX;
    // Each row costs the start its upload, and most visits never need another.
    canvas.height = Math.ceil((fixed.size + ASCII.length) / SLOTS_ACROSS) * SLOT_PX;
    // A canvas in main memory keeps its picture when the graphics context is lost.
    this.#context = canvas.getContext("2d", { willReadFrequently: true })!;
    this.texture = new CanvasTexture(canvas);
    this.texture.flipY = false;
    this.texture.premultiplyAlpha = true;
    for (const sprite of fixed) this.sprite(sprite);
    for (const glyph of ASCII) this.glyph(glyph);
    this.#fixedSlots = this.#slots.size;
  }

  /** How many rows of slots the texture has. */
  get rows(): number {
    return this.#context.canvas.height / SLOT_PX;
  }

  /** The slot of a sprite. */
  sprite({ name, art }: Sprite): number {
    return this.#slots.get(name) ?? this.#add(name, art);
  }

  /** The slot of one character of any script, which is drawn when it is first needed. */
  glyph(glyph: string): number {
    return this.#slots.get(glyph) ?? this.#add(glyph, lettering(glyph));
  }

  /** The slots that hold a text from left to right, as the browser joins and orders it. */
  run(text: string): number[] {
    this.#context.font = RUN_FONT;
    const count = Math.min(MOST_RUN_SLOTS, Math.ceil(this.#context.measureText(text).width / ART_BOX));
    return Array.from({ length: count }, (_, index) => {
      const name = `${index} ${text}`;
      return this.#slots.get(name) ?? this.#add(name, slice(text, index, count));
    });
  }

  #add(name: string, art: Art): number {
    if (this.#slots.size === SLOTS_ACROSS ** 2) {
      for (const [old, slot] of this.#slots) if (slot >= this.#fixedSlots) this.#slots.delete(old);
    }
    const slot = this.#slots.size;
    const scale = SLOT_PX / SLOT_MARGIN / ART_BOX;
    const column = slot % SLOTS_ACROSS;
    const row = Math.floor(slot / SLOTS_ACROSS);
    if (row === this.rows) this.#grow();
    this.#context.save();
    this.#context.fillStyle = this.#context.strokeStyle = "#fff";
    this.#context.beginPath();
    this.#context.rect(column * SLOT_PX, row * SLOT_PX, SLOT_PX, SLOT_PX);
    this.#context.clip();
    this.#context.clearRect(column * SLOT_PX, row * SLOT_PX, SLOT_PX, SLOT_PX);
    this.#context.setTransform(scale, 0, 0, scale, (column + 0.5) * SLOT_PX, (row + 0.5) * SLOT_PX);
    art(this.#context);
    this.#context.restore();
    this.#slots.set(name, slot);
    this.texture.needsUpdate = true;
    return slot;
  }

  /** Makes the texture square. */
  #grow(): void {
    const { canvas } = this.#context;
    const { width, height } = canvas;
    const copy = Object.assign(document.createElement("canvas"), { width, height });
    copy.getContext("2d", { willReadFrequently: true })!.drawImage(canvas, 0, 0);
    canvas.height = width;
    this.#context.drawImage(copy, 0, 0);
    this.texture.dispose();
  }
}
