import { DataTexture, LinearFilter, type Vector3 } from "three";
import type { Packing } from "../art/atlas.ts";
import type { Surface } from "../geometry/room_builder.ts";
import { rgb } from "../geometry/vector.ts";
import { type Lighting, LightSampler } from "./light_sampler.ts";

/** A surface with a grid of light samples, `width` by `height`, whose outer ones lie on its edges. */
export interface Patch extends Surface {
  readonly normal: Vector3;
  readonly width: number;
  readonly height: number;
}

const SAMPLES_PER_METRE = 14;
/** Samples share one choice of lamps in squares of this side. */
const TILE = 10;

/** Lays a grid of samples over a surface. One that takes no light needs only its corners. */
export function patchOf(surface: Surface): Patch {
  const { right, up, style: { glow = 0, flipped } } = surface;
  const samples = (side: Vector3) =>
    2 + (glow < 1 ? Math.floor(side.length() * SAMPLES_PER_METRE + 1e-6) : 0);
  const normal = right.clone().cross(up).setLength(flipped ? -1 : 1);
  return { ...surface, normal, width: samples(right), height: samples(up) };
}

/** Bakes tint × light for packed patches into one texture. */
export function bakeLightmap({ width, height, corners }: Packing<Patch>, lighting: Lighting): DataTexture {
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
  patch: Patch,
  left: number,
  bottom: number,
  lighting: Lighting,
  pixels: Uint8Array,
  stride: number,
): void {
  const { tint = "#ffffff", glow = 0 } = patch.style;
  const columns = Math.min(TILE, patch.width - left);
  const rows = Math.min(TILE, patch.height - bottom);
  const across = patch.right.clone().divideScalar(patch.width - 1);
  const rise = patch.up.clone().divideScalar(patch.height - 1);
  const start = patch.origin.clone().addScaledVector(across, left).addScaledVector(rise, bottom);
  const point = start.clone().addScaledVector(across, (columns - 1) / 2).addScaledVector(
    rise,
    (rows - 1) / 2,
  );
  const sampler = new LightSampler(lighting, point, point.distanceTo(start), rgb(tint), glow);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      point.x = start.x + across.x * column + rise.x * row;
      point.y = start.y + across.y * column + rise.y * row;
      point.z = start.z + across.z * column + rise.z * row;
      const at = ((bottom + row) * stride + left + column) * 4;
      const colour = sampler.colourAt(point, patch.normal);
      pixels[at] = 255 * colour.x;
      pixels[at + 1] = 255 * colour.y;
      pixels[at + 2] = 255 * colour.z;
    }
  }
}
