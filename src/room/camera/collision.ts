import { lengthOf, type Placement, within } from "../geometry/vector.ts";
import { type Obstacle, type PlacedCabinet, ROOM } from "../layout.ts";

/** A point on the floor that can be moved. */
export interface FloorPoint {
  x: number;
  z: number;
}

/** How near to anything the walker's middle may come, in metres. */
export const BODY_RADIUS = 0.28;

const STRIDE = 0.05;
const REACH = 2.3;
const LEAST_ALIGNMENT = Math.cos(0.6);

/** Moves `feet` clear of `block`, the shortest way, and says whether they were in it. */
function leave(feet: FloorPoint, block: Obstacle): boolean {
  const cos = Math.cos(block.yaw);
  const sin = Math.sin(block.yaw);
  const right = (feet.x - block.x) * cos - (feet.z - block.z) * sin;
  const front = (feet.x - block.x) * sin + (feet.z - block.z) * cos;
  const outRight = right - within(right, block.width / 2);
  const outFront = front - within(front, block.depth / 2);
  const gap = lengthOf(outRight, outFront);
  if (gap > BODY_RADIUS - 1e-4) return false;
  const push = (BODY_RADIUS - gap) / (gap || 1);
  feet.x += (outRight * cos + outFront * sin) * push;
  feet.z += (outFront * cos - outRight * sin) * push;
  return true;
}

/** Moves `feet` clear of everything. In a wedge that fails, as each side pushes them into the other. */
function settle(obstacles: readonly Obstacle[], feet: FloorPoint): boolean {
  for (let pass = 0; pass < 4; pass++) {
    feet.x = within(feet.x, ROOM.width / 2 - BODY_RADIUS);
    feet.z = within(feet.z, ROOM.depth / 2 - BODY_RADIUS);
    let pushed = false;
    for (let i = 0; i < obstacles.length; i++) pushed = leave(feet, obstacles[i]) || pushed;
    if (!pushed) return true;
  }
  return false;
}

/** Moves `feet` by so many metres, sliding along whatever is in the way. Gives the metres covered. */
export function moveAndSlide(
  obstacles: readonly Obstacle[],
  feet: FloorPoint,
  east: number,
  south: number,
): number {
  // Short strides cannot jump over a stool.
  const strides = Math.ceil(lengthOf(east, south) / STRIDE);
  let covered = 0;
  for (let stride = 0; stride < strides; stride++) {
    const { x, z } = feet;
    feet.x += east / strides;
    feet.z += south / strides;
    if (!settle(obstacles, feet)) {
      feet.x = x;
      feet.z = z;
    }
    covered += lengthOf(feet.x - x, feet.z - z);
  }
  return covered;
}

/** The cabinet that someone at `spot` looks at most squarely, of those near enough to play from the front. */
export function cabinetInFront(cabinets: readonly PlacedCabinet[], spot: Placement): string | null {
  let best: string | null = null;
  let bestAlignment = LEAST_ALIGNMENT;
  for (let i = 0; i < cabinets.length; i++) {
    const { id, place } = cabinets[i];
    const east = spot.x - place.x;
    const south = spot.z - place.z;
    const distance = lengthOf(east, south);
    const frontness = (east * Math.sin(place.yaw) + south * Math.cos(place.yaw)) / distance;
    const alignment = (east * Math.sin(spot.yaw) + south * Math.cos(spot.yaw)) / distance;
    if (distance > REACH || frontness < 0.5 || alignment < bestAlignment) continue;
    best = id;
    bestAlignment = alignment;
  }
  return best;
}
