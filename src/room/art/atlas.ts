import { CanvasTexture } from "three";
import { BLEED, type Brush, type Picture } from "../../engine/draw/mod.ts";

/** The result of packing rectangles. */
export interface Packing<T> {
  readonly width: number;
  readonly height: number;
  readonly corners: Map<T, readonly [left: number, top: number]>;
}

/** Packs rectangles in rows, the tallest first, with `margin` pixels round each. */
export function packRectangles<T extends { width: number; height: number }>(
  items: Iterable<T>,
  width: number,
  margin: number,
): Packing<T> {
  const corners: Packing<T>["corners"] = new Map();
  let left = width;
  let top = 0;
  let height = 0;
  for (const item of [...items].sort((a, b) => b.height - a.height)) {
    if (left + item.width + 2 * margin > width) {
      [left, top, height] = [0, height, height + item.height + 2 * margin];
    }
    corners.set(item, [left + margin, top + margin]);
    left += item.width + 2 * margin;
  }
  return { width, height, corners };
}

/** A blank canvas, and a texture of it with v = 0 at the top. */
export function canvasTexture(width: number, height: number): { brush: Brush; texture: CanvasTexture } {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const texture = new CanvasTexture(canvas);
  texture.flipY = false;
  // This keeps the pixels off the GPU, so that they outlive a lost context.
  return { brush: canvas.getContext("2d", { willReadFrequently: true })!, texture };
}

/** Paints packed pictures into one texture. */
export function paintAtlas({ width, height, corners }: Packing<Picture>): CanvasTexture {
  const { brush, texture } = canvasTexture(width, height);
  for (const [picture, [left, top]] of corners) {
    brush.save();
    brush.translate(left, top);
    brush.beginPath();
    brush.rect(-BLEED, -BLEED, picture.width + 2 * BLEED, picture.height + 2 * BLEED);
    brush.clip();
    picture.paint(brush);
    brush.restore();
  }
  return texture;
}
