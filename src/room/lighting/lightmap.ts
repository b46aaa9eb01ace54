import { Vector3 } from "three";
import { clamp } from "../../core/shared/mod.ts";
import { pack, type Packing } from "../art/atlas.ts";
import { normalOf, type Surface } from "../geometry/room_builder.ts";
import { type Lighting, LightSampler } from "./light_sampler.ts";
import { Shadows } from "./shadows.ts";

/** A surface's grid of light samples, whose outer ones lie on its edges. */
export interface Patch {
  readonly surface: Surface;
  readonly width: number;
  readonly height: number;
}

/** The light on all patches, as rows of red, green, blue and an opaque alpha. */
export interface Lightmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

const SAMPLES_PER_METRE = { carpet: 24, wall: 12 };
/** Each patch's edge is repeated this far, so that compression does not mix its neighbours in. */
const PADDING = 4;
/** Samples share one choice of lamps in squares of this side. */
const TILE = 10;
const WHITE = new Vector3(1, 1, 1);

/** Lays out the lightmap: a patch for the carpet and for each wall. Other surfaces are lit at their corners. */
export function packPatches(surfaces: readonly Surface[]): Packing<Patch> {
  const patches = surfaces.flatMap((surface) => {
    const { right, up, style: { kind } } = surface;
    if (kind !== "carpet" && kind !== "wall") return [];
    // The nudge keeps the layout the same in every engine, as it may be baked in one and read in another.
    const samples = (side: Vector3) => 2 + Math.floor(side.length() * SAMPLES_PER_METRE[kind] + 1e-6);
    return [{ surface, width: samples(right), height: samples(up) }];
  });
  return pack(patches, PADDING);
}

/** Bakes the light on packed patches, with shadows. */
export function bakeLightmap({ width, height, corners }: Packing<Patch>, lighting: Lighting): Lightmap {
  const pixels = new Uint8Array(width * height * 4).map((_, at) => at % 4 === 3 ? 255 : 0);
  for (const [patch, [left, top]] of corners) {
    for (let row = -PADDING; row < patch.height + PADDING; row += TILE) {
      for (let column = -PADDING; column < patch.width + PADDING; column += TILE) {
        bakeTile(patch, column, row, lighting, (x, y, colour) => {
          const at = ((top + y) * width + left + x) * 4;
          pixels[at] = Math.round(255 * colour.x);
          pixels[at + 1] = Math.round(255 * colour.y);
          pixels[at + 2] = Math.round(255 * colour.z);
        });
      }
    }
  }
  return { width, height, pixels };
}

function bakeTile(
  { surface, width, height }: Patch,
  left: number,
  bottom: number,
  lighting: Lighting,
  write: (column: number, row: number, colour: Vector3) => void,
): void {
  const normal = normalOf(surface);
  const point = new Vector3();
  const pointAt = (column: number, row: number) =>
    point.copy(surface.origin)
      .addScaledVector(surface.right, clamp(column / (width - 1), 0, 1))
      .addScaledVector(surface.up, clamp(row / (height - 1), 0, 1));
  const centre = pointAt(left + TILE / 2, bottom + TILE / 2).clone();
  const radius = TILE * Math.SQRT1_2 * surface.right.length() / (width - 1) + 0.1;
  const shadows = new Shadows(lighting.obstacles, centre, radius);
  const sampler = new LightSampler(lighting, centre, radius, WHITE, 0);
  for (let row = bottom; row < Math.min(bottom + TILE, height + PADDING); row++) {
    for (let column = left; column < Math.min(left + TILE, width + PADDING); column++) {
      write(column, row, sampler.colourAt(pointAt(column, row), normal, shadows));
    }
  }
}
