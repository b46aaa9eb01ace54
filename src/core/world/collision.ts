import { lengthOf, within } from "../shared/mod.ts";
import { type Obstacle, type Placement, ROOM } from "./layout.ts";

/** A point on the floor that can be moved. */
export interface FloorPoint {
  x: number;
  z: number;
}

/** How near to anything the walker's middle may come, in metres. */
export const BODY_RADIUS = 0.28;

const STEP_METRES = 0.05;
const PLAY_DISTANCE = 2.3;
const LEAST_ALIGNMENT = Math.cos(0.6);

/** How far apart two points are, across the floor. */
export function metresBetween(from: FloorPoint, to: FloorPoint): number {
  return lengthOf(to.x - from.x, to.z - from.z);
}

/** The way from the nearest point of `obstacle` to `position`, in the obstacle's axes. */
function offsetFrom(obstacle: Obstacle, position: FloorPoint): { right: number; front: number } {
  const cos = Math.cos(obstacle.yaw);
  const sin = Math.sin(obstacle.yaw);
  const right = (position.x - obstacle.x) * cos - (position.z - obstacle.z) * sin;
  const front = (position.x - obstacle.x) * sin + (position.z - obstacle.z) * cos;
  return {
    right: right - within(right, obstacle.width / 2),
    front: front - within(front, obstacle.depth / 2),
  };
}

/** Metres from `position` to the nearest wall or obstacle. */
export function clearance(obstacles: readonly Obstacle[], position: FloorPoint): number {
  let least = Math.min(ROOM.width / 2 - Math.abs(position.x), ROOM.depth / 2 - Math.abs(position.z));
  for (const obstacle of obstacles) {
    const { right, front } = offsetFrom(obstacle, position);
    least = Math.min(least, lengthOf(right, front));
  }
  return least;
}

/** Moves `position` clear of `obstacle`, the shortest way, and says whether it overlapped. */
function pushOut(position: FloorPoint, obstacle: Obstacle): boolean {
  const { right, front } = offsetFrom(obstacle, position);
  const gap = lengthOf(right, front);
  if (gap > BODY_RADIUS - 1e-4) return false;
  const push = (BODY_RADIUS - gap) / (gap || 1);
  const cos = Math.cos(obstacle.yaw);
  const sin = Math.sin(obstacle.yaw);
  position.x += (right * cos + front * sin) * push;
  position.z += (front * cos - right * sin) * push;
  return true;
}

/** Moves `position` clear of everything. In a wedge that fails, as each side pushes it into the other. */
function resolveOverlaps(obstacles: readonly Obstacle[], position: FloorPoint): boolean {
  for (let pass = 0; pass < 4; pass++) {
    position.x = within(position.x, ROOM.width / 2 - BODY_RADIUS);
    position.z = within(position.z, ROOM.depth / 2 - BODY_RADIUS);
    let pushed = false;
    for (const obstacle of obstacles) pushed = pushOut(position, obstacle) || pushed;
    if (!pushed) return true;
  }
  return false;
}

/** Moves `position` by so many metres, sliding along whatever is in the way. Gives the metres covered. */
export function moveAndSlide(
  obstacles: readonly Obstacle[],
  position: FloorPoint,
  east: number,
  south: number,
): number {
  // Short steps cannot jump over a stool.
  const steps = Math.ceil(lengthOf(east, south) / STEP_METRES);
  let covered = 0;
  for (let step = 0; step < steps; step++) {
    const { x, z } = position;
    position.x += east / steps;
    position.z += south / steps;
    if (!resolveOverlaps(obstacles, position)) {
      position.x = x;
      position.z = z;
    }
    covered += lengthOf(position.x - x, position.z - z);
  }
  return covered;
}

/** The cabinet that someone at `viewer` looks at most squarely, of those near enough to play from the front. */
export function cabinetInFront(
  cabinets: readonly { readonly id: string; readonly place: Placement }[],
  viewer: Placement,
): string | null {
  let best: string | null = null;
  let bestAlignment = LEAST_ALIGNMENT;
  for (const { id, place } of cabinets) {
    const east = viewer.x - place.x;
    const south = viewer.z - place.z;
    const distance = lengthOf(east, south);
    const frontness = (east * Math.sin(place.yaw) + south * Math.cos(place.yaw)) / distance;
    const alignment = (east * Math.sin(viewer.yaw) + south * Math.cos(viewer.yaw)) / distance;
    if (distance > PLAY_DISTANCE || frontness < 0.5 || alignment < bestAlignment) continue;
    best = id;
    bestAlignment = alignment;
  }
  return best;
}
