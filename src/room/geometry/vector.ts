import { times, TURN } from "../../core/shared/mod.ts";

/** A point or direction in metres: x to the right, y up, z towards the viewer. Also a colour's three parts. */
export type Vector = readonly [x: number, y: number, z: number];

/** A point in a plane. */
export type Pair = readonly [number, number];

/** Where something stands. At yaw 0 its front is to the south (+z); yaw turns anticlockwise from above. */
export interface Placement {
  readonly x: number;
  readonly z: number;
  readonly yaw: number;
}

/** `from` moved by `times` × `step`. */
export function along(from: Vector, step: Vector, times = 1): Vector {
  return [from[0] + step[0] * times, from[1] + step[1] * times, from[2] + step[2] * times];
}

/** A direction of something's own, in the room's axes. */
export function turned({ yaw }: Placement, [x, y, z]: Vector): Vector {
  return [x * Math.cos(yaw) + z * Math.sin(yaw), y, z * Math.cos(yaw) - x * Math.sin(yaw)];
}

/** A point of something's own, in the room's axes. */
export function placed(place: Placement, point: Vector): Vector {
  return along([place.x, 0, place.z], turned(place, point));
}

/** The unit vector at right angles to both, by the right-hand rule. */
export function normalOf([a, b, c]: Vector, [x, y, z]: Vector): Vector {
  const cross: Vector = [b * z - c * y, c * x - a * z, a * y - b * x];
  return along([0, 0, 0], cross, 1 / Math.hypot(...cross));
}

/** The length of a step in a plane. Unlike `Math.hypot`, it allocates nothing. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** `value`, kept within ±`limit`. */
export function within(value: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, value));
}

/** The parts of a "#rrggbb" colour, from 0 to `scale`. */
export function rgb(colour: string, scale = 1): Vector {
  const bits = parseInt(colour.slice(1), 16);
  return along([0, 0, 0], [bits >> 16, (bits >> 8) & 255, bits & 255], scale / 255);
}

/** Points on a circle, from one angle to another, both in turns anticlockwise from +x. */
export function arc(x: number, y: number, radius: number, from = 0, to = 1): Pair[] {
  const steps = Math.ceil(Math.abs(to - from) * 28);
  return times(steps + 1, (step) => {
    const angle = TURN * (from + (to - from) * step / steps);
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}
