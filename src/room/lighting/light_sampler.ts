import type { Vector } from "../geometry/vector.ts";
import { type Obstacle, ROOM } from "../layout.ts";

/** A glowing line, or a point if its ends meet. */
export interface Lamp {
  readonly from: Vector;
  readonly span: Vector;
  readonly colour: Vector;
  /** Metres at which its light has died away. */
  readonly reach: number;
}

/** What lights the room, and what casts shadows in it. */
export interface Lighting {
  readonly lamps: readonly Lamp[];
  readonly obstacles: readonly Obstacle[];
}

const AMBIENT: Vector = [0.1, 0.08, 0.2];
const SHADE_REACH = 0.42;

/** How far along `lamp`, from 0 to 1, its nearest point is to an offset from its start. */
function nearest({ span }: Lamp, x: number, y: number, z: number): number {
  const length2 = span[0] * span[0] + span[1] * span[1] + span[2] * span[2] + 1e-9;
  return Math.max(0, Math.min(1, (x * span[0] + y * span[1] + z * span[2]) / length2));
}

/** Works out the light on one small part of the room, from only the lamps and blocks that can affect it. */
export class LightSampler {
  /** The last reading, as display values from 0 to 1. */
  readonly light = [0, 0, 0];
  readonly #lamps: Lamp[];
  readonly #shaders: (Obstacle & { cos: number; sin: number })[];

  /** For points within `radius` metres of `centre`. */
  constructor({ lamps, obstacles }: Lighting, centre: Vector, radius: number) {
    this.#lamps = lamps.filter((lamp) => {
      const { from, span } = lamp;
      const x = centre[0] - from[0];
      const y = centre[1] - from[1];
      const z = centre[2] - from[2];
      const t = nearest(lamp, x, y, z);
      return (x - span[0] * t) ** 2 + (y - span[1] * t) ** 2 + (z - span[2] * t) ** 2 <
        (lamp.reach + radius) ** 2;
    });
    this.#shaders = obstacles.filter((block) =>
      centre[1] - radius < block.height &&
      (centre[0] - block.x) ** 2 + (centre[2] - block.z) ** 2 <
        ((block.width + block.depth) / 2 + SHADE_REACH + radius) ** 2
    ).map((block) => ({ ...block, cos: Math.cos(block.yaw), sin: Math.sin(block.yaw) }));
  }

  /** Reads the light on a surface at a point into `light`. */
  read(x: number, y: number, z: number, normal: Vector): void {
    let red = AMBIENT[0];
    let green = AMBIENT[1];
    let blue = AMBIENT[2];
    for (const lamp of this.#lamps) {
      const strength = shine(lamp, x - lamp.from[0], y - lamp.from[1], z - lamp.from[2], normal);
      red += lamp.colour[0] * strength;
      green += lamp.colour[1] * strength;
      blue += lamp.colour[2] * strength;
    }
    // Mixed colours would add up to grey, so some of the white is taken out again.
    const open = this.#openness(x, y, z, normal);
    const white = 0.6 * Math.min(red, green, blue);
    this.light[0] = expose(red - white) * open;
    this.light[1] = expose(green - white) * open;
    this.light[2] = expose(blue - white) * open;
  }

  /** Less than 1 in the room's corners, and on the floor and walls near furniture. */
  #openness(x: number, y: number, z: number, normal: Vector): number {
    const toSide = ROOM.width / 2 - Math.abs(x);
    const toEnd = ROOM.depth / 2 - Math.abs(z);
    let open = corner(toSide, normal[0]) * corner(toEnd, normal[2]) *
      corner(Math.min(y, ROOM.height - y), normal[1]);
    if (Math.min(toSide, toEnd, y) > 0.005) return open;
    for (const { x: east, z: south, cos, sin, width, height, depth } of this.#shaders) {
      const right = Math.max(0, Math.abs((x - east) * cos - (z - south) * sin) - width / 2 + 0.1);
      const front = Math.max(0, Math.abs((x - east) * sin + (z - south) * cos) - depth / 2 + 0.1);
      const above = Math.max(0, y - height + 0.2);
      const closeness = 1 - Math.sqrt(right * right + front * front + above * above) / SHADE_REACH;
      if (closeness > 0) {
        open *= 1 - Math.min(height > 1 ? 0.72 : 0.45, width * 1.3) * closeness * (2 - closeness);
      }
    }
    return open;
  }
}

function shine(lamp: Lamp, x: number, y: number, z: number, normal: Vector): number {
  const t = nearest(lamp, x, y, z);
  const toX = lamp.span[0] * t - x;
  const toY = lamp.span[1] * t - y;
  const toZ = lamp.span[2] * t - z;
  const distance2 = toX * toX + toY * toY + toZ * toZ + 1e-6;
  const share2 = distance2 / (lamp.reach * lamp.reach);
  if (share2 >= 1) return 0;
  const facing = (toX * normal[0] + toY * normal[1] + toZ * normal[2]) / Math.sqrt(distance2);
  // Light wraps a little past the edge, in place of the light that would have bounced.
  return Math.max(0, 0.25 + 0.75 * facing) * (1 - share2) * (1 - share2) / (1 + 7 * share2);
}

function corner(metres: number, squareness: number): number {
  return 1 - 0.5 * (1 - Math.abs(squareness)) * Math.max(0, 1 - metres / 0.6) ** 2;
}

/** Rolls bright light off towards 1, as film does. */
function expose(light: number): number {
  return light / Math.sqrt(0.3 + light * light);
}
