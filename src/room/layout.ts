import { type Placement, ROOM } from "../core/world/mod.ts";
import type { CabinetDefinition } from "../engine/cabinet/mod.ts";

export { ENTRANCE, type Obstacle, obstaclesOf, PROPS, ROOM, STOOLS } from "../core/world/mod.ts";

/** A cabinet, and where it stands. */
export interface PlacedCabinet extends CabinetDefinition {
  readonly place: Placement;
}

const QUARTER = Math.PI / 2;

/** The middle of each wall's base, facing into the room. */
export const WALLS = {
  north: { x: 0, z: -ROOM.depth / 2, yaw: 0 },
  west: { x: -ROOM.width / 2, z: 0, yaw: QUARTER },
  south: { x: 0, z: ROOM.depth / 2, yaw: Math.PI },
  east: { x: ROOM.width / 2, z: 0, yaw: -QUARTER },
} as const;

/** The boards of the prize shelf: how many, the height of the lowest, and the step between them. */
export const SHELF_ROWS = { count: 3, bottom: 0.7, pitch: 0.46 } as const;

/** The heights between which the claw machine is glass. */
export const CLAW_CASE = { deck: 0.84, roof: 1.7 } as const;

/** The height of the maze table's deck, on which the maze stands under glass. */
export const TABLE_DECK = 0.76;

/** The one of `cabinets` that has an id. */
export function findCabinet<T extends { readonly id: string }>(cabinets: readonly T[], id: string): T {
  for (const cabinet of cabinets) if (cabinet.id === id) return cabinet;
  throw new RangeError(`There is no cabinet "${id}".`);
}
