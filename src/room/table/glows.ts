// The table's soft lights: orbs that float, pools on the floor, and what catches the glass.
import { SCREEN } from "../../engine/draw/mod.ts";
import type { Pair } from "../geometry/vector.ts";
import type { DynamicMesh, Tint } from "./dynamic_mesh.ts";
import { BLENDED } from "./shaders.ts";
import { CASE } from "./space.ts";

/** The corners of a square, anticlockwise from above. */
export const CORNERS: readonly Pair[] = [[-1, 1], [1, 1], [1, -1], [-1, -1]];

const PANE: Tint = [0.07, 0.13, 0.2, 0];
const EDGE: Tint = [0.2, 0.42, 0.55, 0];
const REFLECTION: Tint = [0.05, 0.075, 0.115, 0];

/** Adds a quad, whose corners `addCorner` makes. */
export function addSquare(mesh: DynamicMesh, addCorner: (u: number, v: number) => number): void {
  let last = 0;
  for (const [u, v] of CORNERS) last = addCorner(u, v);
  mesh.quad(last - 3, last - 2, last - 1, last);
}

/** Adds a shining ball of the mesh's tint. `radius` takes in its halo. */
export function addOrb(blended: DynamicMesh, x: number, y: number, z: number, radius: number): void {
  addSquare(blended, (u, v) => blended.vertex(x, y, z, u, v, BLENDED.orb, radius));
}

/** Adds a pool of the mesh's tint on the floor. */
export function addPool(blended: DynamicMesh, x: number, z: number, radius: number): void {
  addSquare(blended, (u, v) => blended.vertex(x + u * radius, 0.2, z + v * radius, u, v, BLENDED.glow, 0));
}

/** Adds the glass case: its sides, its bright edges, and two reflections that slide over its top as the eye moves. */
export function addGlass(blended: DynamicMesh): void {
  const { halfWidth, halfDepth, height } = CASE;
  const add = (x: number, y: number, z: number, u: number, v: number, kind: number = BLENDED.glow) =>
    blended.vertex(SCREEN.width / 2 + x, y, SCREEN.height / 2 + z, u, v, kind, 0);
  CORNERS.forEach((corner, side) => {
    const end = (u: number): Pair => u < 0 ? corner : CORNERS[(side + 1) % 4];
    blended.tint = PANE;
    addSquare(
      blended,
      (u, v) => add(end(u)[0] * halfWidth, v > 0 ? height : 0, end(u)[1] * halfDepth, 0, 0.3 - 0.3 * v),
    );
    blended.tint = EDGE;
    addSquare(
      blended,
      (u, v) => add(end(u)[0] * (halfWidth + 5 * v), height, end(u)[1] * (halfDepth + 5 * v), 0, v),
    );
  });
  blended.tint = REFLECTION;
  for (const [x, half] of [[-20, 60], [50, 18]]) {
    addSquare(blended, (u, v) => add(x + u * half - 90 * v, height, v * halfDepth, u, 0, BLENDED.reflection));
  }
}
