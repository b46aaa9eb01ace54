import type { Ray } from "three";
import { lengthOf } from "../../core/shared/mod.ts";
import { BODY_RADIUS, clearance, type FloorPoint, type Obstacle } from "../../core/world/mod.ts";

/** The arc is that of something thrown at this speed, in metres a second. */
const THROW_SPEED = 6;
const GRAVITY = 9.8;
const FURTHEST_METRES = 4.9;
const STEP_METRES = 0.05;
/** Furniture lower than this can be crossed. */
const CROSSED_HEIGHT = 1.2;

/**
 * Where someone at `from` lands, aiming along `ray`: the last free spot on the way to where the arc meets the floor.
 * Anything tall ends the way, so nobody lands in a closed corner behind the cabinets.
 */
export function teleportTarget(obstacles: readonly Obstacle[], from: FloorPoint, ray: Ray): FloorPoint {
  const { origin, direction } = ray;
  const rise = THROW_SPEED * direction.y;
  const seconds = (rise + Math.sqrt(rise ** 2 + 2 * GRAVITY * Math.max(0, origin.y))) / GRAVITY;
  const east = origin.x + THROW_SPEED * seconds * direction.x - from.x;
  const south = origin.z + THROW_SPEED * seconds * direction.z - from.z;
  const metres = lengthOf(east, south);
  const tall = obstacles.filter(({ height }) => height > CROSSED_HEIGHT);
  let landing = { x: from.x, z: from.z };
  for (let along = STEP_METRES; along <= Math.min(metres, FURTHEST_METRES); along += STEP_METRES) {
    const spot = { x: from.x + east * along / metres, z: from.z + south * along / metres };
    if (clearance(tall, spot) < BODY_RADIUS - STEP_METRES) break;
    if (clearance(obstacles, spot) >= BODY_RADIUS) landing = spot;
  }
  return landing;
}
