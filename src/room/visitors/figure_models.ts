import { type BufferGeometry, DataTexture, FloatType, LatheGeometry, RGBAFormat, Vector2 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { times } from "../../core/shared/mod.ts";
import { HATS } from "../../core/world/mod.ts";
import { arc, type Pair, rgb } from "../geometry/vector.ts";
import { HAT_LIMITS, HAT_PARTS, type HatPart, ROBOT_PARTS } from "./hats.ts";

/** Metres to a model's unit. A model's origin is the middle of its head, and its front is +z. */
export const FIGURE_SCALE = 0.84;

const HEAD_RADIUS = 0.21;

/** A figure's radius in metres. */
export const FIGURE_RADIUS: number = HEAD_RADIUS * FIGURE_SCALE;

/** The row of a robot's model. Those before it are the hats', in their order. */
export const ROBOT_MODEL: number = HATS.length;

/** What a vertex belongs to. The vertex shader moves each differently. */
export const PART = { hat: 0, body: 1, leftArm: 2, rightArm: 3 } as const;

/** How many sides each round part has. A body's are a multiple of its scallops, and a hat's are even. */
const SIDES = { coarse: { body: 12, arm: 3, hat: 8 }, fine: { body: 24, arm: 6, hat: 12 } };

/** How round the models are. */
export type Detail = keyof typeof SIDES;

const SCALLOPS = 6;
const GHOST_PROFILE: Pair[] = [[0.222, -0.245], [0.214, -0.14], ...arc(0, 0, HEAD_RADIUS, 0, 0.25, 6)];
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

/** A part of a model. With no `tint` it has the figure's colour. */
interface Shape {
  readonly geometry: BufferGeometry;
  readonly part: number;
  readonly tint?: string;
  readonly glow?: number;
}

function revolve(profile: readonly Pair[], sides: number): BufferGeometry {
  return new LatheGeometry(profile.map((point) => new Vector2(...point)), sides);
}

/** Moves each vertex of a revolved shape. `move` is given its point of the profile and its side. */
function reshape(
  geometry: BufferGeometry,
  points: number,
  move: (point: number, side: number) => readonly [widening: number, rise: number],
): BufferGeometry {
  const { position } = geometry.attributes;
  for (let i = 0; i < position.count; i++) {
    const [widening, rise] = move(i % points, Math.floor(i / points));
    position.setXYZ(i, position.getX(i) * widening, position.getY(i) + rise, position.getZ(i) * widening);
  }
  return geometry;
}

function ghostBody(sides: number): BufferGeometry {
  return reshape(revolve(GHOST_PROFILE, sides), GHOST_PROFILE.length, (point, side) => [
    1,
    point === 0 ? -0.055 * Math.abs(Math.sin(Math.PI * side * SCALLOPS / sides)) : 0,
  ]);
}

/** A box with round edges. */
function robotBody(sides: number): BufferGeometry {
  const geometry = reshape(revolve(ROBOT_PROFILE, sides), ROBOT_PROFILE.length, (point, side) => {
    const angle = 2 * Math.PI * side / sides;
    return [point < 2 ? 1 : (Math.cos(angle) ** 8 + Math.sin(angle) ** 8) ** (-1 / 8), 0];
  });
  geometry.computeVertexNormals();
  return geometry;
}

function hatShape(
  { profile, tint, glow, at = [0, 0, 0], tilt = [0, 0], depth = 1, teeth }: HatPart,
  sides: number,
): Shape {
  const { points } = HAT_LIMITS;
  // Every model has as many vertices, so a short profile repeats its first point.
  const full = times(points, (point) => profile[Math.max(0, point - points + profile.length)]);
  const widest = Math.max(...full.map(([radius]) => radius));
  const geometry = reshape(revolve(full, sides), points, (point, side) => {
    const [radius] = full[point];
    return teeth && side % 2 === 0 && radius > 0.9 * widest ? [1 + teeth[0] / radius, teeth[1]] : [1, 0];
  });
  geometry.scale(1, 1, depth).rotateX(tilt[0]).rotateZ(tilt[1]).translate(...at).scale(0.01, 0.01, 0.01);
  return { geometry: geometry.translate(0, HEAD_RADIUS, 0), part: PART.hat, tint, glow };
}

function shapesOf(body: BufferGeometry, hat: readonly HatPart[], sides: typeof SIDES[Detail]): Shape[] {
  const nothing: HatPart = { profile: [[0, -10]], tint: "#000000" };
  return [
    { geometry: body, part: PART.body },
    { geometry: revolve(ARM_PROFILE, sides.arm), part: PART.leftArm },
    { geometry: revolve(ARM_PROFILE, sides.arm), part: PART.rightArm },
    ...times(HAT_LIMITS.parts, (index) => hatShape(hat[index] ?? nothing, sides.hat)),
  ];
}

/** Every figure's model. They share their triangles, so that one draw call can show any mix of them. */
export interface FigureModels {
  readonly vertexCount: number;
  readonly triangles: readonly number[];
  /** Three rows for each model, and a column for each vertex: its position and part, normal and glow, and tint. */
  readonly texture: DataTexture;
}

/** Builds the models. */
export function figureModels(detail: Detail): FigureModels {
  const sides = SIDES[detail];
  const ghost = ghostBody(sides.body);
  const models = [
    ...HATS.map(({ id }) => shapesOf(ghost, HAT_PARTS[id], sides)),
    shapesOf(robotBody(sides.body), ROBOT_PARTS, sides),
  ];
  const whole = mergeGeometries(models[0].map(({ geometry }) => geometry));
  const vertexCount = whole.attributes.position.count;
  const texels = new Float32Array(4 * vertexCount * 3 * models.length);
  models.forEach((shapes, model) => {
    let vertex = 0;
    const write = (row: number, values: readonly number[]): void =>
      texels.set(values, 4 * ((3 * model + row) * vertexCount + vertex));
    for (const { geometry: { attributes: { position, normal } }, part, tint, glow = 0 } of shapes) {
      const colour = tint ? [...rgb(tint), 1] : [];
      for (let i = 0; i < position.count; i++, vertex++) {
        write(0, [position.getX(i), position.getY(i), position.getZ(i), part]);
        write(1, [normal.getX(i), normal.getY(i), normal.getZ(i), glow]);
        write(2, colour);
      }
    }
  });
  const texture = new DataTexture(texels, vertexCount, 3 * models.length, RGBAFormat, FloatType);
  texture.needsUpdate = true;
  return { vertexCount, triangles: [...whole.index!.array], texture };
}
