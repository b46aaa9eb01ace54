import { Vector3 } from "three";
import { times, TURN } from "../../core/shared/mod.ts";
import type { Placement } from "../../core/world/mod.ts";

export { lengthOf, within } from "../../core/shared/mod.ts";
export type { Placement };

/** A point or direction in metres, which may be written as a literal: x to the right, y up, z towards the viewer. */
export type Point = Vector3 | readonly [x: number, y: number, z: number];

/** A point in a plane. */
export type Pair = readonly [number, number];

/** The unit vectors to the right and upwards. Never change them. */
export const AXIS = { x: new Vector3(1, 0, 0), y: new Vector3(0, 1, 0) } as const;

/** A new vector with the value of `point`. */
export function vector(point: Point): Vector3 {
  return point instanceof Vector3 ? point.clone() : new Vector3(point[0], point[1], point[2]);
}

/** A direction in the axes of something placed, converted to the room's axes. */
export function worldDirection({ yaw }: Placement, direction: Point): Vector3 {
  return vector(direction).applyAxisAngle(AXIS.y, yaw);
}

/** A point in the axes of something placed, converted to the room's axes. */
export function worldPoint(place: Placement, point: Point): Vector3 {
  return worldDirection(place, point).add({ x: place.x, y: 0, z: place.z });
}

/** The red, green and blue of a "#rrggbb" colour as x, y and z, from 0 to 1. `Color` would make them linear. */
export function rgb(colour: string): Vector3 {
  const bits = parseInt(colour.slice(1), 16);
  return new Vector3(bits >> 16, (bits >> 8) & 255, bits & 255).divideScalar(255);
}

/** Points on a circle, from one angle to another, both in turns anticlockwise from +x. */
export function arc(x: number, y: number, radius: number, from = 0, to = 1, stepCount?: number): Pair[] {
  const steps = stepCount ?? Math.ceil(Math.abs(to - from) * 28);
  return times(steps + 1, (step) => {
    const angle = TURN * (from + (to - from) * step / steps);
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}
