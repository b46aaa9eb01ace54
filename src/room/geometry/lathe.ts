import { AdditiveBlending, type Mesh } from "three";
import { times, TURN } from "../../core/shared/mod.ts";
import { MeshBuilder, ORDER, PROJECT } from "../../engine/draw/mod.ts";
import { type Lighting, LightSampler } from "../lighting/light_sampler.ts";
import { along, normalOf, type Pair, rgb, type Vector } from "./vector.ts";

/** A shape that is turned on a lathe. */
export interface LatheShape {
  readonly foot: Vector;
  /** Pairs of radius and height in metres, from the bottom up. */
  readonly profile: readonly Pair[];
  readonly tint: string;
  /** The unit direction of its height; straight up unless given. */
  readonly axis?: Vector;
  /** From 0 to 1: how far it shines by itself. */
  readonly glow?: number;
  readonly sides?: number;
  /** Which of the mesh's offsets moves it, if any. */
  readonly mover?: number;
  /** The height that follows the offset in full, for something whose foot stays put. */
  readonly lever?: number;
}

const VERTEX =
  `attribute vec3 tint;attribute vec2 motion;uniform vec3 offsets[MOVERS];varying vec3 hue,facing,ray;
void main(){vec3 p=position+offsets[int(motion.x)]*motion.y;hue=tint;facing=normal;ray=p-cameraPosition;${PROJECT}}`;

// A white lamp overhead and the room's two neon colours, as a polished surface would mirror them.
const fragment = (colour: string) =>
  `varying vec3 hue,facing,ray;
void main(){
vec3 n=normalize(facing),v=normalize(ray),r=reflect(v,n);
float edge=1.-abs(dot(n,v));
vec3 shine=smoothstep(.9,.98,dot(r,vec3(-.36,.88,.3)))*vec3(.42)
+edge*edge*mix(vec3(.5,.08,.4),vec3(.05,.4,.55),smoothstep(-.5,.5,n.x));
gl_FragColor=vec4(${colour},1.);
}`;

/** Round, shiny things: stools, toys, sticks, buttons and domes. */
export class GlossyMeshBuilder {
  readonly #turnings: LatheShape[] = [];

  /** Adds a shape, in the room's axes. */
  add(turning: LatheShape): void {
    this.#turnings.push(turning);
  }

  /** The mesh of all the shapes. `offsets` holds three numbers for each mover, and is read at every frame. */
  mesh(lighting: Lighting, offsets: Float32Array, clear = false): Mesh {
    const batch = new MeshBuilder();
    for (const turning of this.#turnings) addTurning(batch, turning, lighting);
    return batch.mesh(clear ? ORDER.glass : ORDER.gloss, {
      defines: { MOVERS: offsets.length / 3 },
      uniforms: { offsets: { value: offsets } },
      vertexShader: VERTEX,
      fragmentShader: fragment(clear ? "hue*edge*edge*edge*.5+shine*edge*1.3" : "hue*(1.-edge*.5)+shine"),
      ...clear && { transparent: true, depthWrite: false, blending: AdditiveBlending },
    });
  }
}

function addTurning(batch: MeshBuilder, turning: LatheShape, lighting: Lighting): void {
  const { foot, profile, axis = [0, 1, 0], glow = 0.15, sides = 12, mover, lever } = turning;
  const front = normalOf([1, 0, 0], axis);
  const right = normalOf(axis, front);
  const meter = new LightSampler(lighting, foot, Math.abs(profile.at(-1)![1]) + 0.3);
  const colour = rgb(turning.tint);
  const rings = profile.map(([radius, height], i) => {
    const below = profile[i - 1] ?? profile[i];
    const above = profile[i + 1] ?? profile[i];
    const slope = Math.atan2(below[0] - above[0], above[1] - below[1]);
    const motion = [mover ?? 0, mover === undefined ? 0 : lever ? height / lever : 1];
    return times(sides, (side) => {
      const angle = TURN * side / sides;
      const out = along(along([0, 0, 0], right, Math.sin(angle)), front, Math.cos(angle));
      const position = along(along(foot, axis, height), out, radius);
      const normal = along(along([0, 0, 0], out, Math.cos(slope)), axis, Math.sin(slope));
      meter.read(...position, normal);
      const tint = colour.map((part, k) => part * (glow + (1 - glow) * meter.light[k]));
      return batch.vertex({ position, normal, tint, motion });
    });
  });
  rings.slice(1).forEach((ring, i) =>
    times(
      sides,
      (a) => batch.polygon([rings[i][a], rings[i][(a + 1) % sides], ring[(a + 1) % sides], ring[a]]),
    )
  );
}

/** The profile of a ball at `height`, or of its top from `from` turns above the equator. */
export function ball(radius: number, height = 0, from = -0.25, steps = 6): Pair[] {
  return times(steps + 1, (step) => {
    const angle = TURN * (from + (0.25 - from) * step / steps);
    return [radius * Math.cos(angle), height + radius * Math.sin(angle)];
  });
}

/** The profile of a cylinder with a flat top and a softened edge. */
export function drum(radius: number, bottom: number, top: number): Pair[] {
  const bevel = Math.min(radius, top - bottom) * 0.35;
  return [[radius, bottom], [radius, top - bevel], [radius - bevel, top], [radius - 1.3 * bevel, top], [
    0,
    top,
  ]];
}
