// The round parts that actors are made of, in units of their own radius.
import { type BufferGeometry, LatheGeometry, type Matrix4, Vector2 } from "three";
import { TURN } from "../../core/shared/mod.ts";
import type { ToyShape } from "../decor.ts";
import { ball } from "../geometry/lathe.ts";
import type { Pair } from "../geometry/vector.ts";
import type { DynamicMesh } from "./dynamic_mesh.ts";
import { SOLID } from "./shaders.ts";

/** How much lower a ghost's head sits than a toy's, so that it hides less of the maze behind it. */
const GHOST_SQUAT = 0.3;

function lathe(profile: readonly Pair[], sides: number): BufferGeometry {
  return new LatheGeometry(profile.map(([radius, height]) => new Vector2(radius, height)), sides);
}

/** A line with each of its corners cut off. */
function rounded(line: readonly Pair[]): Pair[] {
  const towards = ([x, y]: Pair, [toX, toY]: Pair): Pair => [x + (toX - x) / 4, y + (toY - y) / 4];
  return line.flatMap((point, at) =>
    at === 0 || at === line.length - 1
      ? [point]
      : [towards(point, line[at - 1]), towards(point, line[at + 1])]
  );
}

/** One set of parts: `fine` ones for close up, or coarse ones for afar and for crowds. */
export class Models {
  /** A small ball, such as an eye. */
  readonly ball: BufferGeometry;
  /** The upper half of a large ball. */
  readonly dome: BufferGeometry;
  /** A disc that faces down, and so closes a dome. */
  readonly disc: BufferGeometry;
  /** A cone, 1 high. */
  readonly cone: BufferGeometry;
  /** A cylinder with a top, 1 high. */
  readonly drum: BufferGeometry;
  readonly #bodies = new Map<ToyShape["crown"], BufferGeometry>();

  constructor(private readonly fine: boolean) {
    const sides = fine ? 12 : 5;
    this.ball = lathe(ball(1, 0, -0.25, fine ? 8 : 2), sides);
    this.dome = lathe(ball(1, 0, 0, fine ? 7 : 2), 2 * sides);
    this.disc = lathe([[0, 0], [1, 0]], 2 * sides);
    this.cone = lathe([[1, 0], [0, 1]], sides);
    this.drum = lathe([[1, 0], [1, 0.95], [0.9, 1], [0, 1]], sides);
  }

  /** A ghost's body, with a wavy hem, and a dome or the given `crown` for a head. */
  body(crown: ToyShape["crown"]): BufferGeometry {
    if (!this.#bodies.has(crown)) this.#bodies.set(crown, this.#makeBody(crown));
    return this.#bodies.get(crown)!;
  }

  #makeBody(crown: ToyShape["crown"]): BufferGeometry {
    const { fine } = this;
    const head: Pair[] = [[1, 1.1], ...crown ?? ball(1, 1.1, 0.07, fine ? 3 : 2)];
    const upper: Pair[] = [
      [1, 0.45],
      ...head.map(([radius, height]): Pair => [radius, height - GHOST_SQUAT]),
    ];
    const profile: Pair[] = [[1.04, 0], ...fine ? rounded(upper) : upper.slice(1)];
    const sides = fine ? 36 : 8;
    const waves = fine ? 6 : 4;
    const body = lathe(profile, sides);
    for (let side = 0; side <= sides; side++) {
      body.attributes.position.setY(
        side * profile.length,
        0.16 + 0.16 * Math.cos(TURN * waves * side / sides),
      );
    }
    return body;
  }
}

/** Adds a part in the mesh's tint, put in its place by a matrix that stretches it little. */
export function addModel(solid: DynamicMesh, model: BufferGeometry, { elements: m }: Matrix4): void {
  const points = model.attributes.position.array;
  const normals = model.attributes.normal.array;
  const indices = model.index!.array;
  const first = solid.mark.vertices;
  for (let at = 0; at < points.length; at += 3) {
    solid.vertex(
      m[0] * points[at] + m[4] * points[at + 1] + m[8] * points[at + 2] + m[12],
      m[1] * points[at] + m[5] * points[at + 1] + m[9] * points[at + 2] + m[13],
      m[2] * points[at] + m[6] * points[at + 1] + m[10] * points[at + 2] + m[14],
      m[0] * normals[at] + m[4] * normals[at + 1] + m[8] * normals[at + 2],
      m[1] * normals[at] + m[5] * normals[at + 1] + m[9] * normals[at + 2],
      m[2] * normals[at] + m[6] * normals[at + 1] + m[10] * normals[at + 2],
      SOLID.model,
    );
  }
  for (let at = 0; at < indices.length; at += 3) {
    solid.triangle(first + indices[at], first + indices[at + 1], first + indices[at + 2]);
  }
}
