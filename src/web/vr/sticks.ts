// How a thumbstick, or a hand on a cabinet's own stick, becomes one of four directions.
import type { Vector3 } from "three";
import { type Direction, directionOf, stepX, stepY } from "../../core/shared/mod.ts";
import { PUSH_TILT } from "../input/polled_input.ts";

/** A push lasts while it keeps this share of the tilt that began it, and of any tilt across it. */
const KEPT_SHARE = 0.7;
/** How near to a knob a hand must be to take hold of it, and how far it moves for a full tilt. */
const GRAB_METRES = 0.12;
const THROW_METRES = 0.035;

/** The direction of a tilt, rightwards and downwards. A hand trembles, so the `last` one is kept until it is clearly left. */
export function pushOf([x, y]: readonly [number, number], last: Direction | null): Direction | null {
  const most = Math.max(Math.abs(x), Math.abs(y));
  if (last && x * stepX(last) + y * stepY(last) >= KEPT_SHARE * Math.max(most, PUSH_TILT)) return last;
  return most < PUSH_TILT ? null : directionOf(x, y);
}

/** A hand's hold on one of a cabinet's sticks. */
export interface Grab {
  /** The stick's index, from the left. */
  readonly index: number;
  /** Where the hand took hold. */
  readonly from: Vector3;
}

/** Takes hold of the nearest of `knobs`, if one is within reach. */
export function grabAt(knobs: readonly Vector3[], hand: Vector3): Grab | null {
  const metres = knobs.map((knob) => knob.distanceTo(hand));
  const least = Math.min(...metres);
  return least > GRAB_METRES ? null : { index: metres.indexOf(least), from: hand.clone() };
}

/** How a hand tilts the stick that it holds, on a cabinet with this yaw: rightwards, and towards the player. */
export function tiltOf({ from }: Grab, hand: Vector3, yaw: number): [x: number, y: number] {
  const { x, z } = hand.clone().sub(from).divideScalar(THROW_METRES);
  return [x * Math.cos(yaw) - z * Math.sin(yaw), x * Math.sin(yaw) + z * Math.cos(yaw)];
}
