/** A way to face or move. Row 0 is the top, so `up` lowers y. */
export type Direction = "up" | "left" | "down" | "right";

/** The four directions, in the order that breaks a ghost's ties. */
export const DIRECTIONS: readonly Direction[] = ["up", "left", "down", "right"];

/** The change in column for one step. */
export function stepX(dir: Direction): number {
  return dir === "left" ? -1 : dir === "right" ? 1 : 0;
}

/** The change in row for one step. */
export function stepY(dir: Direction): number {
  return dir === "up" ? -1 : dir === "down" ? 1 : 0;
}

/** The way behind. */
export function opposite(dir: Direction): Direction {
  return dir === "up" ? "down" : dir === "down" ? "up" : dir === "left" ? "right" : "left";
}

/** The step along a list: back for up and left, and on for down and right. */
export function stepAlong(dir: Direction): number {
  return stepX(dir) + stepY(dir);
}

/** The direction nearest to a movement to the right and down. A tie goes to up or down. */
export function directionOf(across: number, down: number): Direction {
  return Math.abs(across) > Math.abs(down) ? (across < 0 ? "left" : "right") : down < 0 ? "up" : "down";
}
