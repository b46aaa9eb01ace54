import { CELL_PX, type Position } from "../grid.ts";

/** How far a ghost's player sees, in cells in a straight line. Walls hide nothing. */
export const SIGHT_CELLS = 6;

/** Whether a ghost's player sees a place. */
export function inSight(ghost: Position, { x, y }: Position, sightCells: number = SIGHT_CELLS): boolean {
  return (x - ghost.x) ** 2 + (y - ghost.y) ** 2 <= (sightCells * CELL_PX) ** 2;
}
