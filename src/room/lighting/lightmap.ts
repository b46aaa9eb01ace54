import { DataTexture, LinearFilter } from "three";
import type { Packing } from "../art/atlas.ts";
import { along, type Vector } from "../geometry/vector.ts";
import { type Lighting, LightSampler } from "./light_sampler.ts";

/** A flat parallelogram in the room, with a grid of light samples whose outer ones lie on its edges. */
export interface Patch {
  readonly origin: Vector;
  readonly right: Vector;
  readonly up: Vector;
  readonly normal: Vector;
  readonly tint: Vector;
  /** From 0 to 1: how far it shines by itself. */
  readonly glow: number;
  /** Samples across and up. */
  readonly width: number;
  readonly height: number;
}

// Samples share one choice of lamps in squares of this side.
const TILE = 10;

/** Bakes tint × light for packed patches into one texture. */
export function bakeLightmap(
  { width, height, corners }: Packing<Patch>,
  lighting: Lighting,
): DataTexture {
  const pixels = new Uint8Array(width * height * 4);
  for (const [patch, [left, top]] of corners) {
    const target = pixels.subarray((top * width + left) * 4);
    for (let row = 0; row < patch.height; row += TILE) {
      for (let column = 0; column < patch.width; column += TILE) {
        bakeTile(patch, column, row, lighting, target, width);
      }
    }
  }
  const texture = new DataTexture(pixels, width, height);
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

function bakeTile(
  { origin, right, up, normal, tint, glow, width, height }: Patch,
  left: number,
  bottom: number,
  lighting: Lighting,
  pixels: Uint8Array,
  stride: number,
): void {
  const columns = Math.min(TILE, width - left);
  const rows = Math.min(TILE, height - bottom);
  const across = along([0, 0, 0], right, 1 / (width - 1));
  const rise = along([0, 0, 0], up, 1 / (height - 1));
  const start = along(along(origin, across, left), rise, bottom);
  const half = along(along([0, 0, 0], across, (columns - 1) / 2), rise, (rows - 1) / 2);
  const meter = new LightSampler(
    glow < 1 ? lighting : { lamps: [], obstacles: [] },
    along(start, half),
    Math.hypot(...half),
  );
  for (let j = 0; j < rows; j++) {
    for (let i = 0; i < columns; i++) {
      meter.read(
        start[0] + across[0] * i + rise[0] * j,
        start[1] + across[1] * i + rise[1] * j,
        start[2] + across[2] * i + rise[2] * j,
        normal,
      );
      const at = ((bottom + j) * stride + left + i) * 4;
      for (let part = 0; part < 3; part++) {
        pixels[at + part] = 255 * tint[part] * (glow + (1 - glow) * meter.light[part]);
      }
    }
  }
}
