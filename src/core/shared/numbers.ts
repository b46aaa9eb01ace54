/** A value brought within limits. Should they cross, `least` wins. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** A full turn in radians. */
export const TURN = 2 * Math.PI;

/** The turn in radians from one heading to another, the short way round. */
export function turnBetween(from: number, to: number): number {
  return to - from - TURN * Math.round((to - from) / TURN);
}

/** Calls `make` with 0 to `count` − 1, and lists the results. */
export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** The length of a step in a plane. Unlike `Math.hypot`, it allocates nothing. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** `value`, kept within ±`limit`. */
export function within(value: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, value));
}
