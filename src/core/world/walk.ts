import { lengthOf } from "../shared/mod.ts";
import { moveAndSlide } from "./collision.ts";
import { type Obstacle, placeBefore, type Placement } from "./layout.ts";

/** How the player asks to walk: each from −1 to 1, positive being forward or to the right. */
export interface MoveInput {
  readonly forward: number;
  readonly strafe: number;
  readonly turn: number;
}

/** How fast anyone walks. */
export const METRES_PER_SECOND = 2.2;

/** How far up or down anyone looks, in radians. */
export const STEEPEST_PITCH = 1.3;

/** How far before the maze table's middle its player stands, and is left on stepping back. */
export const TABLE_METRES = 1.05;

const RADIANS_PER_SECOND = 2.2;
const STEP_BACK_METRES = 2;

/** Where someone is after walking for a time. At yaw 0 they look north. */
export function walk(
  obstacles: readonly Obstacle[],
  from: Placement,
  { forward, strafe, turn }: MoveInput,
  seconds: number,
): Placement {
  const to = { x: from.x, z: from.z, yaw: from.yaw - turn * RADIANS_PER_SECOND * seconds };
  const metres = METRES_PER_SECOND * seconds / Math.max(1, lengthOf(forward, strafe));
  const cos = Math.cos(to.yaw) * metres;
  const sin = Math.sin(to.yaw) * metres;
  moveAndSlide(obstacles, to, strafe * cos - forward * sin, -strafe * sin - forward * cos);
  return to;
}

/** Where someone stands after stepping back from a cabinet. */
export function stepBackPlace(cabinet: Placement): Placement {
  return placeBefore(cabinet, STEP_BACK_METRES);
}
