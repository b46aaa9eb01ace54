import { CanvasTexture } from "three";
import { measureOn, paintLayers } from "./paint.ts";
import type { Plane } from "./placement.ts";
import { type Layer, Sheet } from "./sheet.ts";

/** A sheet, its texture and its place. Each panel has a texture of its own size, so a change uploads no other. */
export class Panel {
  readonly sheet: Sheet;
  readonly texture: CanvasTexture;
  /** Null while it does not show. */
  plane: Plane | null = null;
  readonly #context = document.createElement("canvas").getContext("2d", { willReadFrequently: true })!;
  #layers: readonly Layer[] | null = null;
  #signature = "";
  #images: readonly unknown[] = [];

  constructor() {
    this.sheet = new Sheet(measureOn(this.#context));
    this.#context.canvas.width = this.#context.canvas.height = 1;
    this.texture = new CanvasTexture(this.#context.canvas);
    this.texture.flipY = false;
    this.texture.premultiplyAlpha = true;
  }

  /** Paints the sheet and has it uploaded, if it shows and would look different. */
  paint(): void {
    const { layers, width, height } = this.sheet;
    if (!this.plane || layers === this.#layers) return;
    this.#layers = layers;
    const images: unknown[] = [];
    const signature = JSON.stringify(layers, (key, value) => key === "image" ? images.push(value) : value);
    if (signature === this.#signature && images.every((image, at) => image === this.#images[at])) return;
    this.#signature = signature;
    this.#images = images;
    const { canvas } = this.#context;
    if (canvas.width !== width || canvas.height !== height) {
      // A texture's size is fixed once it has been uploaded.
      this.texture.dispose();
      Object.assign(canvas, { width, height });
    }
    paintLayers(this.#context, layers);
    this.texture.needsUpdate = true;
  }
}
