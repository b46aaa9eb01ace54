// What stands on the arcade's floor. The page draws it, and both the page and the server walk round it.

/** Where something stands. At yaw 0 its front is to the south (+z); yaw turns anticlockwise from above. */
export interface Placement {
  readonly x: number;
  readonly z: number;
  readonly yaw: number;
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

/** A cabinet's outer size in metres. */
export const CABINET = { width: 0.68, height: 1.8, depth: 0.85 } as const;

/** Where each cabinet stands, by its id. */
export const CABINET_PLACES = {
  waka: { x: -0.345, z: -2.75, yaw: 0 },
  pig: { x: 0.345, z: -2.75, yaw: 0 },
  ghost: { x: -1.3, z: -2.65, yaw: 0.2 },
  online: { x: 1.3, z: -2.65, yaw: -0.2 },
  mazes: { x: 2.2, z: -2.35, yaw: -0.4 },
  marathon: { x: -2.2, z: -2.35, yaw: 0.4 },
} as const satisfies Record<string, Placement>;

/** A cabinet that the server knows of. */
export type CabinetId = keyof typeof CABINET_PLACES;

/** Where a visitor stands on coming in. */
export const ENTRANCE: Placement = { x: 0, z: 2.3, yaw: 0 };

/** The furniture. */
export const PROPS = {
  claw: { x: -3.35, z: -2.95, yaw: 0.15, width: 0.8, height: 1.95, depth: 0.8 },
  soda: { x: -4.42, z: -3.13, yaw: 0, width: 0.9, height: 1.85, depth: 0.7 },
  change: { x: 4.77, z: 2.1, yaw: -QUARTER, width: 0.6, height: 1.6, depth: 0.44 },
  shelf: { x: 4.82, z: -0.9, yaw: -QUARTER, width: 2.6, height: 2.1, depth: 0.36 },
  mazeTable: { x: -2.35, z: 0.4, yaw: 0.35, width: 1.06, height: 0.87, depth: 1.32 },
  table: { x: 2.3, z: -0.35, yaw: 0, width: 0.62, height: 0.98, depth: 0.62 },
} as const satisfies Record<string, Obstacle>;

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
export function obstaclesOf(cabinets: readonly { readonly place: Placement }[]): Obstacle[] {
  return [...cabinets.map(({ place }) => ({ ...place, ...CABINET })), ...Object.values(PROPS), ...STOOLS];
}

/** The spot that faces something from so many metres before its middle, and so many to the right. */
export function placeBefore({ x, z, yaw }: Placement, metres: number, right = 0): Placement {
  const cos = Math.cos(yaw);
  const sin = Math.sin(yaw);
  return { x: x + right * cos + metres * sin, z: z + metres * cos - right * sin, yaw };
}
