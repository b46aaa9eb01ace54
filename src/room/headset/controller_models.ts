import {
  BufferAttribute,
  type BufferGeometry,
  LatheGeometry,
  Matrix4,
  Mesh,
  ShaderMaterial,
  Vector2,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { times } from "../../core/shared/mod.ts";
import type { FloorPoint } from "../../core/world/mod.ts";
import { INK } from "../../engine/draw/mod.ts";
import { ball, cylinder } from "../geometry/lathe.ts";
import { arc, type Pair, rgb } from "../geometry/vector.ts";

/** What is drawn of one hand. The matrices are in the room's axes, and point along −z. */
export interface HandModel {
  readonly grip: Matrix4;
  readonly pointer: Matrix4;
  /** Metres to what the ray can press, or null if there is nothing. */
  readonly hitMetres: number | null;
  /** Whether a ray shows even with nothing to press. */
  readonly pointing: boolean;
  /** Where the teleport that it aims would land. */
  readonly landing: FloorPoint | null;
}

const BEADS = 14;
/** The index of each part's matrix. The right hand's follow the left's. */
const PART = { grip: 0, ray: 2, dot: 4, ring: 6, bead: 7 };
const PART_COUNT = PART.bead + BEADS;
const IDLE_RAY_METRES = 0.3;
const COLOURS = [INK.cyan, INK.yellow];
/** After the panels, which would otherwise cover a hand that is in front of them. */
const RENDER_ORDER = 100;

// `paint.a` is how far a shape shines by itself.
const VERTEX_SHADER = /* glsl */ `
  uniform mat4 parts[${PART_COUNT}];
  attribute vec4 paint;
  attribute float part;
  varying vec3 vColour;
  void main() {
    mat4 placed = modelMatrix * parts[int(part)];
    vec3 point = (placed * vec4(position, 1.0)).xyz;
    vec3 facing = normalize(mat3(placed) * normal + 1e-9);
    float edge = 1.0 - abs(dot(facing, normalize(point - cameraPosition)));
    vec3 lit = paint.rgb * (0.75 + 0.35 * facing.y) + edge * edge * vec3(0.4, 0.12, 0.5);
    vColour = mix(lit, paint.rgb, paint.a);
    gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
  }`;

const FRAGMENT_SHADER = /* glsl */ `
  varying vec3 vColour;
  void main() {
    gl_FragColor = vec4(vColour, 1.0);
  }`;

/** A profile revolved about the y axis, as part of the mesh. */
function shape(
  part: number,
  profile: readonly Pair[],
  tint: string,
  glow: number,
  sides = 16,
): BufferGeometry {
  const geometry = new LatheGeometry(profile.map((pair) => new Vector2(...pair)), sides).deleteAttribute(
    "uv",
  );
  const each = (values: number[]) =>
    new BufferAttribute(
      new Float32Array(times(geometry.attributes.position.count, () => values).flat()),
      values.length,
    );
  return geometry.setAttribute("paint", each([...rgb(tint), glow])).setAttribute("part", each([part]));
}

/** A controller, its ray and the ray's dot. A handle lies along the grip's z axis, with the thumb towards −z. */
function handShapes(side: number): BufferGeometry[] {
  const colour = COLOURS[side];
  const onFace = (geometry: BufferGeometry, [x, y, z]: readonly number[]) =>
    geometry.translate(x, y, z).rotateX(-0.75).translate(0, 0.008, -0.05);
  const grip = PART.grip + side;
  const inward = side === 0 ? 1 : -1;
  const handle = [...arc(0, -0.045, 0.015, -0.25, 0, 3), ...ball(0.02, 0.04, 0, 3)];
  return [
    shape(grip, handle, INK.steel, 0).rotateX(-Math.PI / 2),
    onFace(shape(grip, [[0, -0.016], ...cylinder(0.031, -0.006, 0.006)], INK.slate, 0), [0, 0, 0]),
    onFace(shape(grip, arc(0.031, 0, 0.003, 0, 1, 6), colour, 1), [0, 0, 0]),
    onFace(shape(grip, ball(0.008, 0.012, -0.25, 5), INK.red, 0.3, 10), [-0.009 * inward, 0, -0.007]),
    onFace(shape(grip, cylinder(0.005, 0, 0.009), colour, 0.5, 10), [0.006 * inward, 0, 0.013]),
    onFace(shape(grip, cylinder(0.005, 0, 0.009), INK.pink, 0.5, 10), [0.014 * inward, 0, 0]),
    shape(PART.ray + side, [[0.0012, 0], [0.0008, 1]], colour, 1, 5).rotateX(-Math.PI / 2),
    shape(PART.dot + side, ball(1, 0, -0.25, 5), INK.white, 1, 8),
  ];
}

/** The controllers, their rays and the arc of a teleport, in one draw call. */
export class ControllerModels {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  readonly #parts = times(PART_COUNT, () => new Matrix4());

  constructor() {
    const geometry = mergeGeometries([
      ...handShapes(0),
      ...handShapes(1),
      shape(PART.ring, arc(0.22, 0.02, 0.014, 0, 1, 6), INK.green, 1, 32),
      ...times(BEADS, (bead) => shape(PART.bead + bead, ball(1, 0, -0.25, 4), INK.green, 1, 6)),
    ]);
    const uniforms = { parts: { value: this.#parts } };
    const shaders = { vertexShader: VERTEX_SHADER, fragmentShader: FRAGMENT_SHADER };
    this.mesh = new Mesh(geometry, new ShaderMaterial({ uniforms, ...shaders, transparent: true }));
    this.mesh.renderOrder = RENDER_ORDER;
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = false;
    this.show([]);
  }

  /** Places the left hand and the right. One that is null is hidden. */
  show(hands: readonly (HandModel | null)[]): void {
    const parts = this.#parts;
    for (const part of parts) part.makeScale(0, 0, 0);
    hands.forEach((hand, side) => {
      if (!hand) return;
      const { grip, pointer, hitMetres, pointing, landing } = hand;
      parts[PART.grip + side].copy(grip);
      if (landing) return this.#showArc(new Vector3().setFromMatrixPosition(pointer), landing);
      const metres = hitMetres ?? (pointing ? IDLE_RAY_METRES : 0);
      if (metres > 0) parts[PART.ray + side].makeScale(1, 1, metres).premultiply(pointer);
      if (hitMetres === null) return;
      const radius = 0.002 + 0.003 * hitMetres;
      parts[PART.dot + side].makeScale(radius, radius, radius).setPosition(0, 0, -metres).premultiply(
        pointer,
      );
    });
  }

  /** Frees what it holds on the GPU. */
  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  #showArc(from: Vector3, { x, z }: FloorPoint): void {
    const to = new Vector3(x, 0, z);
    const bulge = from.distanceTo(to);
    this.#parts[PART.ring].makeTranslation(to);
    for (let bead = 0; bead < BEADS; bead++) {
      const share = (bead + 1) / (BEADS + 1);
      const radius = 0.005 + 0.004 * share * bulge;
      const at = from.clone().lerp(to, share).add({ x: 0, y: 0.7 * bulge * share * (1 - share), z: 0 });
      this.#parts[PART.bead + bead].makeScale(radius, radius, radius).setPosition(at);
    }
  }
}
