import { type Painter, QUAD_FLOATS, VERTEX_FLOATS } from "../../engine/draw/mod.ts";
import { type DynamicMesh, tintOf } from "./dynamic_mesh.ts";
import { BLENDED } from "./shaders.ts";

/** A run of quads that stand up about a line across the floor. */
export interface Standing {
  readonly from: number;
  readonly to: number;
  readonly z: number;
}

/** Where a picture's quads go. */
export interface QuadLayout {
  /** How many of the first lie on the floor. The rest are the overlay. */
  readonly onFloor: number;
  readonly standing: readonly Standing[];
  readonly wallHeight: number;
  readonly showsOverlay: boolean;
}

/** Radians from the floor. They lean back, so that they show from above too. */
const STANDING_SLANT = 0.75;
/** In heights of a wall. */
const HEIGHTS = { floor: 1 / 3, overlay: 1, standing: 1.7 };

/** Adds what a painter holds. With no texture in between, it is sharp from any distance. */
export function addPaintedQuads(
  blended: DynamicMesh,
  { vertices, quads }: Painter,
  layout: QuadLayout,
): void {
  const { onFloor, standing, wallHeight, showsOverlay } = layout;
  for (let quad = 0; quad < (showsOverlay ? quads : onFloor); quad++) {
    const start = quad * QUAD_FLOATS;
    const line = standing.find(({ from, to }) => quad >= from && quad < to)?.z;
    const kind = quad < onFloor ? BLENDED.floorSprite : BLENDED.overlay;
    const height = wallHeight *
      HEIGHTS[line !== undefined ? "standing" : quad < onFloor ? "floor" : "overlay"];
    let last = 0;
    blended.tint = tintOf(vertices[start + 4], vertices[start + 5]);
    for (let at = start; at < start + QUAD_FLOATS; at += VERTEX_FLOATS) {
      const foot = line ?? vertices[at + 1];
      const up = foot - vertices[at + 1];
      const y = height + up * Math.sin(STANDING_SLANT);
      const z = foot - up * Math.cos(STANDING_SLANT);
      last = blended.vertex(vertices[at], y, z, vertices[at + 2], vertices[at + 3], kind, 0);
    }
    blended.quad(last - 3, last - 2, last, last - 1);
  }
}
