import type { CabinetDefinition } from "../engine/cabinet/mod.ts";
import { CABINET } from "./geometry/cabinet_shape.ts";
import type { Placement } from "./geometry/vector.ts";

/** A cabinet, and where it stands. */
export interface PlacedCabinet extends CabinetDefinition {
  readonly place: Placement;
}

/** The room's size in metres. Its middle is the origin, and north is −z. */
export const ROOM = { width: 10, height: 3, depth: 7 } as const;

/** Something that stands on the floor: it is in the way, and it casts a shadow. */
export interface Obstacle extends Placement {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
}

const QUARTER = Math.PI / 2;

/** The middle of each wall's base, facing into the room. */
export const WALLS = {
  north: { x: 0, z: -ROOM.depth / 2, yaw: 0 },
  west: { x: -ROOM.width / 2, z: 0, yaw: QUARTER },
  south: { x: 0, z: ROOM.depth / 2, yaw: Math.PI },
  east: { x: ROOM.width / 2, z: 0, yaw: -QUARTER },
} as const;

/** Where a visitor stands on coming in. */
export const ENTRANCE: Placement = { x: 0, z: 2.3, yaw: 0 };

/** The furniture. */
export const PROPS = {
  claw: { x: -3.35, z: -2.95, yaw: 0.15, width: 0.8, height: 1.95, depth: 0.8 },
  soda: { x: -4.42, z: -3.13, yaw: 0, width: 0.9, height: 1.85, depth: 0.7 },
  change: { x: 4.77, z: 2.1, yaw: -QUARTER, width: 0.6, height: 1.6, depth: 0.44 },
  shelf: { x: 4.82, z: -0.9, yaw: -QUARTER, width: 2.6, height: 2.1, depth: 0.36 },
  hockey: { x: -2.45, z: 0.6, yaw: -0.1, width: 1.1, height: 0.8, depth: 2 },
  table: { x: 2.3, z: -0.35, yaw: 0, width: 0.62, height: 0.98, depth: 0.62 },
} as const satisfies Record<string, Obstacle>;

/** The boards of the prize shelf: how many, the height of the lowest, and the step between them. */
export const SHELF_ROWS = { count: 3, bottom: 0.7, pitch: 0.46 } as const;

/** The heights between which the claw machine is glass. */
export const CLAW_CASE = { deck: 0.84, roof: 1.7 } as const;

/** The stools. */
export const STOOLS: readonly Obstacle[] = [
  [1.75, 0.05],
  [2.95, -0.7],
  [2.7, 0.2],
  [-4.55, -1.2],
  [4.55, 1.1],
  [-3.4, 3.05],
  [-2.6, 3.05],
].map(([x, z]) => ({ x, z, yaw: 0, width: 0.3, height: 0.66, depth: 0.3 }));

/** Everything on the floor. */
export function obstaclesOf(cabinets: readonly PlacedCabinet[]): Obstacle[] {
  return [...cabinets.map(({ place }) => ({ ...place, ...CABINET })), ...Object.values(PROPS), ...STOOLS];
}

/** The one of `cabinets` that has an id. */
export function findCabinet<T extends { readonly id: string }>(cabinets: readonly T[], id: string): T {
  for (const cabinet of cabinets) if (cabinet.id === id) return cabinet;
  throw new RangeError(`There is no cabinet "${id}".`);
}
