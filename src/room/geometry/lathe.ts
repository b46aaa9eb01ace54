import {
  AdditiveBlending,
  BufferAttribute,
  type BufferGeometry,
  LatheGeometry,
  Matrix4,
  Mesh,
  NoBlending,
  ShaderMaterial,
  Vector2,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { times } from "../../core/shared/mod.ts";
import { ORDER } from "../../engine/draw/mod.ts";
import { FOCUS } from "../lighting/focus.ts";
import { type Lighting, LightSampler } from "../lighting/light_sampler.ts";
import { arc, AXIS, type Pair, type Point, rgb, vector } from "./vector.ts";

/** A round, shiny shape, made by revolving a profile about an axis. */
export interface LatheShape {
  readonly base: Point;
  /** Pairs of radius and height in metres, from the bottom up. */
  readonly profile: readonly Pair[];
  readonly tint: string;
  /** The unit direction of its height; straight up unless given. */
  readonly axis?: Point;
  /** From 0 to 1: how far it shines by itself. */
  readonly glow?: number;
  readonly sides?: number;
  /** The index of the offset that moves it, if any. */
  readonly offset?: number;
  /** Makes it lean: its base stays put, and this height follows the offset in full. */
  readonly lever?: number;
}

/** Meshes with up to this many offsets share one compiled shader. */
const USUAL_OFFSETS = 32;
const AT_REST = new Vector3();

// `motion` is the index of an offset, and the share of it that the vertex follows.
const VERTEX_SHADER = /* glsl */ `
  ${FOCUS.glsl}
  uniform vec3 offsets[OFFSET_COUNT];
  uniform float solid;
  attribute vec3 tint;
  attribute vec2 motion;
  varying vec4 vTint;
  varying vec3 vNormal, vRay;
  void main() {
    vec3 point = (modelMatrix * vec4(position + offsets[int(motion.x)] * motion.y, 1.0)).xyz;
    float faded = sunk(point);
    vTint = vec4(mix(tint, DUSK * solid * (1.0 + tint * 0.6), faded), 1.0 - faded);
    vNormal = mat3(modelMatrix) * normal;
    vRay = point - cameraPosition;
    gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
  }`;

// The shine is a white lamp overhead and the room's two neon colours, as a polished surface would mirror them.
// The last pixel of a rim darkens, which smooths it against the dark room with no multisampling.
const FRAGMENT_SHADER = /* glsl */ `
  uniform float solid;
  varying vec4 vTint;
  varying vec3 vNormal, vRay;
  void main() {
    vec3 normal = normalize(vNormal);
    vec3 ray = normalize(vRay);
    float facing = abs(dot(normal, ray));
    float edge = 1.0 - facing;
    float lamp = smoothstep(0.9, 0.98, dot(reflect(ray, normal), vec3(-0.36, 0.88, 0.3)));
    vec3 neon = mix(vec3(0.5, 0.08, 0.4), vec3(0.05, 0.4, 0.55), smoothstep(-0.5, 0.5, normal.x));
    vec3 shine = (lamp * 0.42 + edge * edge * neon) * vTint.a;
    vec3 clear = (vTint.rgb * edge * edge * 0.5 + shine * 1.3) * edge;
    float rim = clamp(facing / (2.0 * fwidth(facing) + 1e-4), 0.35, 1.0);
    gl_FragColor = vec4(mix(clear, vTint.rgb * (1.0 - edge * 0.5) + shine, solid) * rim, 1.0);
  }`;

/** One mesh of shapes in the room's axes. It reads `offsets` in every frame. */
export function latheMesh(shapes: LatheShape[], lighting: Lighting, offsets: Vector3[], clear = false): Mesh {
  const padded = times(Math.max(USUAL_OFFSETS, offsets.length), (at) => offsets[at] ?? AT_REST);
  const material = new ShaderMaterial({
    defines: { OFFSET_COUNT: padded.length },
    uniforms: { ...FOCUS.uniforms, offsets: { value: padded }, solid: { value: clear ? 0 : 1 } },
    vertexShader: VERTEX_SHADER,
    fragmentShader: FRAGMENT_SHADER,
    transparent: clear,
    depthWrite: !clear,
    blending: clear ? AdditiveBlending : NoBlending,
  });
  const geometries = shapes.map((shape) => litGeometry(shape, lighting));
  const mesh = new Mesh(shapes.length > 0 ? mergeGeometries(geometries) : undefined, material);
  mesh.renderOrder = clear ? ORDER.glass : ORDER.gloss;
  return mesh;
}

/** A shape's geometry, with the light baked into each vertex. */
function litGeometry(shape: LatheShape, lighting: Lighting): BufferGeometry {
  const { profile, glow = 0.15, sides = 12, offset, lever } = shape;
  const base = vector(shape.base);
  const axis = vector(shape.axis ?? AXIS.y);
  const front = AXIS.x.clone().cross(axis).normalize();
  const geometry = new LatheGeometry(profile.map((pair) => new Vector2(pair[0], pair[1])), sides)
    .deleteAttribute("uv")
    .applyMatrix4(new Matrix4().makeBasis(axis.clone().cross(front), axis, front).setPosition(base));
  const { position, normal } = geometry.attributes;
  const tint = new BufferAttribute(new Float32Array(3 * position.count), 3);
  const motion = new BufferAttribute(new Float32Array(2 * position.count), 2);
  const sampler = new LightSampler(lighting, base, Math.abs(profile.at(-1)![1]) + 0.3, rgb(shape.tint), glow);
  const point = new Vector3();
  const facing = new Vector3();
  for (let i = 0; i < position.count; i++) {
    const colour = sampler.colourAt(
      point.fromBufferAttribute(position, i),
      facing.fromBufferAttribute(normal, i),
    );
    tint.setXYZ(i, colour.x, colour.y, colour.z);
    if (offset !== undefined) motion.setXY(i, offset, lever ? profile[i % profile.length][1] / lever : 1);
  }
  return geometry.setAttribute("tint", tint).setAttribute("motion", motion);
}

/** The profile of a ball at `height`, or of its top from `from` turns above the equator. */
export function ball(radius: number, height: number, from: number, steps: number): Pair[] {
  return arc(0, height, radius, from, 0.25, steps);
}

/** The profile of a cylinder with a flat top and a bevelled edge. */
export function cylinder(radius: number, bottom: number, top: number): Pair[] {
  const bevel = Math.min(radius, top - bottom) * 0.35;
  const edge: Pair[] = [[radius, top - bevel], [radius - bevel, top], [radius - 1.3 * bevel, top]];
  return [[radius, bottom], ...edge, [0, top]];
}
