import { type Painter, VERTEX_FLOATS } from "../../src/engine/draw/painter.ts";

/** The corners of everything that has been painted, in order. */
export function verticesOf({ vertices, quads }: Painter) {
  return Array.from({ length: 4 * quads }, (_, at) => {
    const [x, y, , , colour, alpha] = vertices.subarray(at * VERTEX_FLOATS);
    return { x, y, colour, alpha };
  });
}
