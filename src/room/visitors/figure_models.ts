import { type BufferGeometry, DataTexture, FloatType, LatheGeometry, Line3, RGBAFormat } from "three";
import { Vector2, Vector3 } from "three";
import { clamp } from "../../core/shared/mod.ts";
import type { HatId } from "../../core/world/mod.ts";
import { arc, type Pair, rgb } from "../geometry/vector.ts";
import { HAT_PARTS, type HatPart, ROBOT_PARTS, VISOR_PARTS } from "./hats.ts";

/** Metres to a model's unit. A model's origin is the middle of its head, and its front is +z. */
export const FIGURE_SCALE = 0.84;

const HEAD_RADIUS = 0.21;

/** A figure's radius in metres. */
export const FIGURE_RADIUS: number = HEAD_RADIUS * FIGURE_SCALE;

/** What a vertex belongs to. The vertex shader moves and marks each differently. */
export const PART = { hat: 0, head: 1, ghost: 2, robot: 3, robe: 4, leftArm: 5, rightArm: 6 } as const;

/** A level of detail. */
interface Detail {
  /** How far a hat or an arm may stray from its true shape, in a model's units. */
  readonly tolerance: number;
  /** A body's sides, which are a multiple of its scallops, and the steps in a quarter circle of its outline. */
  readonly sides: number;
  readonly steps: number;
}

/** The levels of detail, coarsest first. */
const DETAILS: readonly Detail[] = [
  { tolerance: 0.013, sides: 12, steps: 3 },
  { tolerance: 0.007, sides: 18, steps: 5 },
  { tolerance: 0.0025, sides: 24, steps: 8 },
];
/** How far a model may stray from its true shape on the screen. */
const TOLERANCE_PX = 2;
/** The vertices that the texture holds, which is all models at all levels. */
const TEXTURE = { columns: 512, rows: 24 };

const SCALLOPS = 6;
const ROBOT_PROFILE: Pair[] = [
  [0.03, -0.36],
  [0.1, -0.25],
  [0.175, -0.23],
  [0.19, -0.2],
  [0.19, -0.02],
  [0.19, 0.14],
  [0.18, 0.175],
  [0.15, 0.19],
  [0, 0.19],
];
/** An arm's first ring is at the shoulder, and the rest are round the hand. */
const ARM_PROFILE: Pair[] = [[0.036, -0.3], [0.027, -0.04], [0.045, -0.01], [0.036, 0.028], [0, 0.044]];

/** A round part of a model. With no `tint` it has the figure's colour. */
interface Shape {
  readonly geometry: BufferGeometry;
  readonly part: number;
  readonly tint?: string;
  readonly glow?: number;
}

/** How a vertex of a revolved shape is moved, given its point of the profile and its side. */
type Reshape = (point: Pair, side: number) => readonly [widening: number, rise: number];

/** A profile without the points that lie within `tolerance` of the rest, by Douglas and Peucker's method. */
function simplify(profile: readonly Pair[], tolerance: number): readonly Pair[] {
  if (profile.length < 3) return profile;
  const points = profile.map((point) => new Vector3(...point));
  const chord = new Line3(points[0], points.at(-1));
  const gaps = points.map((point) =>
    point.distanceTo(
      chord.distance() > 0 ? chord.closestPointToPoint(point, true, new Vector3()) : chord.start,
    )
  );
  const widest = Math.max(...gaps);
  if (widest <= tolerance) return [profile[0], profile.at(-1)!];
  const at = gaps.indexOf(widest);
  return [
    ...simplify(profile.slice(0, at + 1), tolerance),
    ...simplify(profile.slice(at), tolerance).slice(1),
  ];
}

function revolve(profile: readonly Pair[], sides: number, reshape?: Reshape): BufferGeometry {
  const geometry = new LatheGeometry(profile.map((point) => new Vector2(...point)), sides);
  const { position } = geometry.attributes;
  for (let i = 0; reshape && i < position.count; i++) {
    const [widening, rise] = reshape(profile[i % profile.length], Math.floor(i / profile.length));
    position.setXYZ(i, position.getX(i) * widening, position.getY(i) + rise, position.getZ(i) * widening);
  }
  return geometry;
}

/** Revolves a profile, with as few points and sides as keep within `tolerance`. The sides are a `multiple`. */
function revolveWithin(
  profile: readonly Pair[],
  tolerance: number,
  multiple: number,
  reshape?: Reshape,
): BufferGeometry {
  const radius = Math.max(...profile.map(([radius]) => radius));
  const sides = multiple * Math.ceil(clamp(Math.PI * Math.sqrt(radius / 2 / tolerance), 3, 24) / multiple);
  // A small part must not be simplified away.
  return revolve(simplify(profile, Math.min(tolerance, radius / 4)), sides, reshape);
}

/** A body with a scalloped hem. */
function skirted(profile: readonly Pair[], sides: number): BufferGeometry {
  return revolve(profile, sides, (point, side) => [
    1,
    point === profile[0] ? -0.055 * Math.abs(Math.sin(Math.PI * side * SCALLOPS / sides)) : 0,
  ]);
}

/** A box with round edges. */
function robotBody({ sides }: Detail): BufferGeometry {
  const square = 8 * Math.ceil(sides / 8);
  const geometry = revolve(ROBOT_PROFILE, square, ([, height], side) => {
    const angle = 2 * Math.PI * side / square;
    return [height < -0.24 ? 1 : (Math.cos(angle) ** 8 + Math.sin(angle) ** 8) ** (-1 / 8), 0];
  });
  geometry.computeVertexNormals();
  return geometry;
}

function hatShape(
  { profile, tint, glow, at = [0, 0, 0], tilt = [0, 0], depth = 1, teeth }: HatPart,
  tolerance: number,
): Shape {
  const widest = Math.max(...profile.map(([radius]) => radius));
  const geometry = teeth
    ? revolveWithin(
      profile,
      100 * tolerance,
      12,
      ([radius], side) =>
        side % 2 === 0 && radius > 0.9 * widest ? [1 + teeth[0] / radius, teeth[1]] : [1, 0],
    )
    : revolveWithin(profile, 100 * tolerance, 2);
  geometry.scale(1, 1, depth).rotateX(tilt[0]).rotateZ(tilt[1]).translate(...at).scale(0.01, 0.01, 0.01);
  return { geometry: geometry.translate(0, HEAD_RADIUS, 0), part: PART.hat, tint, glow };
}

/** A kind of body, or a hat. */
export type ModelName = "ghost" | "robot" | "wearer" | HatId;

function shapesOf(name: ModelName, detail: Detail): Shape[] {
  const { tolerance, sides, steps } = detail;
  const worn = (parts: readonly HatPart[]): Shape[] => parts.map((part) => hatShape(part, tolerance));
  const arms = (scale: number): Shape[] =>
    [PART.leftArm, PART.rightArm].map((part) => ({
      geometry: revolveWithin(ARM_PROFILE, tolerance / scale, 1).scale(scale, scale, scale),
      part,
    }));
  if (name === "ghost") {
    const profile: Pair[] = [[0.222, -0.245], ...arc(0, 0, HEAD_RADIUS, 0, 0.25, steps)];
    return [{ geometry: skirted(profile, sides), part: PART.ghost }, ...arms(1)];
  }
  if (name === "robot") {
    return [{ geometry: robotBody(detail), part: PART.robot }, ...arms(1), ...worn(ROBOT_PARTS)];
  }
  if (name !== "wearer") return worn(HAT_PARTS[name]);
  // A headset's wearer is as tall as they really are, so they have a head that turns on a long body.
  const robe: Pair[] = [[0.25, -0.86], [0.215, -0.6], ...arc(0, -0.35, 0.2, 0, 0.2, steps - 1)];
  return [
    ...worn(VISOR_PARTS),
    { geometry: revolve(arc(0, 0, HEAD_RADIUS, -0.25, 0.25, 2 * steps), sides), part: PART.head },
    { geometry: skirted(robe, sides), part: PART.robe },
    ...arms(1.4),
  ];
}

/** A geometry's triangles, without those that have no area, as at a pole. */
function trianglesOf({ index, attributes: { position } }: BufferGeometry): number[] {
  const triangles: number[] = [];
  for (let at = 0; at < index!.count; at += 3) {
    const corners = [...index!.array.slice(at, at + 3)];
    const [a, b, c] = corners.map((vertex) => new Vector3().fromBufferAttribute(position, vertex));
    if (b.sub(a).cross(c.sub(a)).length() > 1e-9) triangles.push(...corners);
  }
  return triangles;
}

/** A body or a hat: a run of the models' vertices, and triangles that count from its start. */
export interface Model {
  readonly first: number;
  readonly vertexCount: number;
  readonly triangles: Uint16Array;
}

/** Every model, at each level of detail. Each is built when it is first needed. */
export class FigureModels {
  readonly #texels = new Float32Array(12 * TEXTURE.columns * TEXTURE.rows);
  /** Three texels for each vertex, side by side: its position and part, its normal and glow, and its tint. */
  readonly texture: DataTexture = new DataTexture(
    this.#texels,
    3 * TEXTURE.columns,
    TEXTURE.rows,
    RGBAFormat,
    FloatType,
  );
  /** A shader function, `vec4 vertexTexel(int vertex, int which)`. */
  readonly shader: string = /* glsl */ `
    uniform highp sampler2D models;
    vec4 vertexTexel(int vertex, int which) {
      int row = vertex >> ${Math.log2(TEXTURE.columns)};
      return texelFetch(models, ivec2(3 * (vertex & ${TEXTURE.columns - 1}) + which, row), 0);
    }`;
  readonly #levels = DETAILS.map((detail) => ({ detail, models: new Map<ModelName, Model>() }));
  #vertexCount = 0;

  /** The coarsest model that looks round where a metre takes so many pixels. */
  get(name: ModelName, pixelsPerMetre: number): Model {
    const level = DETAILS.findIndex(({ tolerance }) =>
      tolerance * FIGURE_SCALE * pixelsPerMetre <= TOLERANCE_PX
    );
    const { detail, models } = this.#levels.at(level)!;
    const model = models.get(name) ?? this.#add(shapesOf(name, detail));
    models.set(name, model);
    return model;
  }

  #add(shapes: readonly Shape[]): Model {
    const first = this.#vertexCount;
    const triangles: number[] = [];
    for (const { geometry, part, tint, glow = 0 } of shapes) {
      const { position, normal } = geometry.attributes;
      const colour = tint ? [...rgb(tint), 1] : [];
      triangles.push(...trianglesOf(geometry).map((vertex) => this.#vertexCount - first + vertex));
      for (let i = 0; i < position.count; i++) {
        this.#texels.set([
          ...[position.getX(i), position.getY(i), position.getZ(i), part],
          ...[normal.getX(i), normal.getY(i), normal.getZ(i), glow],
          ...colour,
        ], 12 * this.#vertexCount++);
      }
    }
    this.texture.needsUpdate = true;
    return { first, vertexCount: this.#vertexCount - first, triangles: Uint16Array.from(triangles) };
  }
}
