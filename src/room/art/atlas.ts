import potpack from "potpack";
import { CanvasTexture } from "three";
import { Brush } from "../../engine/draw/mod.ts";

/** Pixels round each picture in an atlas. Backgrounds run into them, so that neighbours do not bleed in. */
export const BLEED = 8;

/** Something that can be painted, in pixels from its top left. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  paint(brush: Brush): void;
}

/** Rectangles packed into one texture. */
export interface Packing<T> {
  readonly width: number;
  readonly height: number;
  readonly corners: Map<T, readonly [left: number, top: number]>;
}

/** A picture whose background fades through `colours` from top to bottom. */
export function picture(width: number, height: number, colours: string[], paint: Picture["paint"]): Picture {
  const paintAll = (brush: Brush) => {
    const background = colours.length > 1 ? brush.gradient(0, height, colours) : colours[0];
    brush.rect(background, -BLEED, -BLEED, width + 2 * BLEED, height + 2 * BLEED);
    paint(brush);
  };
  return { width, height, paint: paintAll };
}

/** Packs rectangles with `margin` pixels round each. */
export function pack<T extends { width: number; height: number }>(items: T[], margin: number): Packing<T> {
  const boxes = items.map((item) => ({
    item,
    x: 0,
    y: 0,
    w: item.width + 2 * margin,
    h: item.height + 2 * margin,
  }));
  const { w: width, h: height } = potpack(boxes);
  return { width, height, corners: new Map(boxes.map(({ item, x, y }) => [item, [x + margin, y + margin]])) };
}

/** A blank canvas, and a texture of it with v = 0 at the top. */
export function canvasTexture(width: number, height: number): { brush: Brush; texture: CanvasTexture } {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const texture = new CanvasTexture(canvas);
  texture.flipY = false;
  // This keeps the pixels off the GPU, so that they outlive a lost context.
  return { brush: new Brush(canvas.getContext("2d", { willReadFrequently: true })!), texture };
}
