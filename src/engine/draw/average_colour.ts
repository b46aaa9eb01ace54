import type { Vector3 } from "three";
import { type Painter, QUAD_FLOATS, SCREEN, VERTEX_FLOATS } from "./painter.ts";

/** About how much of its quad a letter or sprite inks. */
const SPRITE_COVER = 0.15;
const SCREEN_AREA = SCREEN.width * SCREEN.height;

/** Estimates a picture's average red, green and blue, from 0 to 1, from its quads. Reading the GPU's pixels would stall. */
export function averageColour({ vertices, quads }: Painter, out: Vector3): Vector3 {
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let at = 0; at < quads * QUAD_FLOATS; at += QUAD_FLOATS) {
    const across = at + VERTEX_FLOATS;
    const down = across + VERTEX_FLOATS;
    const area = (vertices[across] - vertices[at]) * (vertices[down + 1] - vertices[at + 1]) -
      (vertices[across + 1] - vertices[at + 1]) * (vertices[down] - vertices[at]);
    // A filled rectangle reads one point of the atlas.
    const cover = vertices[at + 3] === vertices[down + 3] ? 1 : SPRITE_COVER;
    const share = Math.min(1, Math.abs(area) / SCREEN_AREA) * cover * vertices[at + 5];
    const colour = vertices[at + 4];
    red += ((colour >> 16) - red) * share;
    green += ((colour >> 8 & 255) - green) * share;
    blue += ((colour & 255) - blue) * share;
  }
  return out.set(red, green, blue).divideScalar(255);
}
