import { Vector3 } from "three";
import { type Obstacle, ROOM } from "../layout.ts";
import type { Shadows } from "./shadows.ts";

/** A glowing line, or a point if its `span` is zero. */
export interface Lamp {
  readonly from: Vector3;
  readonly span: Vector3;
  readonly colour: Vector3;
  /** Metres at which its light has faded to nothing. */
  readonly reach: number;
}

/** What lights the room, and what casts shadows in it. */
export interface Lighting {
  readonly lamps: readonly Lamp[];
  readonly obstacles: readonly Obstacle[];
}

const AMBIENT = new Vector3(0.1, 0.08, 0.2);

// Baking is much of the start-up time, so it reuses this result, and works in plain numbers, not vector methods.
const light = new Vector3();

/** Lights one small part of the room, from only the lamps that reach it. */
export class LightSampler {
  readonly #lamps: Lamp[];

  /** For points within `radius` metres of `centre`, on something with this `tint` and `glow`. */
  constructor(
    lighting: Lighting,
    centre: Vector3,
    radius: number,
    readonly tint: Vector3,
    readonly glow: number,
  ) {
    this.#lamps = (glow < 1 ? lighting.lamps : []).filter((lamp) => {
      const { from, span, reach } = lamp;
      const share = nearestShare(lamp, centre);
      const x = from.x + span.x * share - centre.x;
      const y = from.y + span.y * share - centre.y;
      const z = from.z + span.z * share - centre.z;
      return x * x + y * y + z * z < (reach + radius) * (reach + radius);
    });
  }

  /** The lit colour at a point, as display values from 0 to 1. The next call overwrites the result. */
  colourAt(point: Vector3, normal: Vector3, shadows?: Shadows): Vector3 {
    const { tint, glow } = this;
    if (glow === 1) return light.copy(tint);
    let { x: red, y: green, z: blue } = AMBIENT;
    for (let i = 0; i < this.#lamps.length; i++) {
      const lamp = this.#lamps[i];
      const strength = intensity(lamp, point, normal, shadows);
      red += lamp.colour.x * strength;
      green += lamp.colour.y * strength;
      blue += lamp.colour.z * strength;
    }
    // Mixed colours would add up to grey, so some of the white is taken out again.
    const white = 0.6 * Math.min(red, green, blue);
    const lit = (1 - glow) * roomOcclusion(point, normal) * (shadows?.openness(point) ?? 1);
    light.x = tint.x * (glow + lit * toneMap(red - white));
    light.y = tint.y * (glow + lit * toneMap(green - white));
    light.z = tint.z * (glow + lit * toneMap(blue - white));
    return light;
  }
}

/** Less than 1 in the room's corners, and on whatever comes near the floor. */
function roomOcclusion({ x, y, z }: Vector3, normal: Vector3): number {
  return cornerShade(ROOM.width / 2 - Math.abs(x), normal.x) *
    cornerShade(ROOM.depth / 2 - Math.abs(z), normal.z) *
    cornerShade(Math.min(y, ROOM.height - y), normal.y);
}

/** How far along a lamp, from 0 to 1, it comes nearest to a point. */
function nearestShare({ from, span }: Lamp, { x, y, z }: Vector3): number {
  const along = (x - from.x) * span.x + (y - from.y) * span.y + (z - from.z) * span.z;
  return along > 0 ? Math.min(1, along / (span.x * span.x + span.y * span.y + span.z * span.z)) : 0;
}

function intensity(lamp: Lamp, point: Vector3, normal: Vector3, shadows?: Shadows): number {
  const share = nearestShare(lamp, point);
  const toX = lamp.from.x + lamp.span.x * share - point.x;
  const toY = lamp.from.y + lamp.span.y * share - point.y;
  const toZ = lamp.from.z + lamp.span.z * share - point.z;
  const distanceSquared = toX * toX + toY * toY + toZ * toZ + 1e-6;
  const falloff = distanceSquared / (lamp.reach * lamp.reach);
  if (falloff >= 1) return 0;
  const facing = (toX * normal.x + toY * normal.y + toZ * normal.z) / Math.sqrt(distanceSquared);
  // Light wraps a little past the edge, in place of the light that would have bounced.
  const strength = Math.max(0, 0.25 + 0.75 * facing) * (1 - falloff) * (1 - falloff) / (1 + 7 * falloff);
  return shadows ? strength * shadows.visibility(point, toX, toY, toZ) : strength;
}

/** Darkens a surface that is `metres` from a wall, unless it is `parallel` to that wall. */
function cornerShade(metres: number, parallel: number): number {
  const near = Math.min(1, 1 - metres / 0.6);
  return near > 0 ? 1 - 0.5 * (1 - Math.abs(parallel)) * near * near : 1;
}

/** Rolls bright light off towards 1. */
function toneMap(value: number): number {
  return value / Math.sqrt(0.3 + value * value);
}
