import { Box3, Matrix4, type Ray, Vector3 } from "three";
import type { Obstacle } from "./layout.ts";

/** A thing in the room that can be used. Whoever faces it, clicks it or taps it gets its hint, and may `use` it. */
export interface Usable {
  /** The space that it fills. */
  readonly box: Obstacle;
  /** What a screen reader calls it, such as "the soda machine". */
  readonly name: string;
  /** Its hint, such as "Get a can". It is read again whenever the hints are. */
  readonly label: string;
  /** Keys that use it, besides the usual ones. */
  readonly keys?: readonly string[];
  use(): void;
}

/** A box counts as this much wider on each side, so that a stool needs no careful aim. */
const SLACK_METRES = 0.08;

/** The first of `usables` that `ray` meets within `reach` metres, unless one of `blockers` comes before it. */
export function usableAlong(
  usables: readonly Usable[],
  blockers: readonly Obstacle[],
  ray: Ray,
  reach: number,
): Usable | undefined {
  let nearest: Usable | undefined;
  let least = reach;
  for (const usable of usables) {
    const metres = metresTo(usable.box, ray);
    if (metres >= least) continue;
    nearest = usable;
    least = metres;
  }
  return nearest && blockers.every((blocker) => metresTo(blocker, ray) > least) ? nearest : undefined;
}

/** Metres along a ray to a box, or infinity if it misses. */
export function metresTo({ x, z, yaw, width, height, depth }: Obstacle, ray: Ray): number {
  const local = ray.clone().applyMatrix4(new Matrix4().makeRotationY(yaw).setPosition(x, 0, z).invert());
  const corner = new Vector3(width / 2 + SLACK_METRES, height, depth / 2 + SLACK_METRES);
  const box = new Box3(corner.clone().negate(), corner);
  return local.intersectBox(box, new Vector3())?.distanceTo(local.origin) ?? Infinity;
}
