// Sums on the head and hands of a headset's wearer.
import { turnBetween } from "../../core/shared/mod.ts";
import type { RoomPoint, Tracking, VisitorPose } from "../../core/world/mod.ts";

/** Tracking never holds quite still, so a change below these is not a move. */
const JITTER = { metres: 0.02, radians: 0.035 };

/** Changes each tracked point. `change` is also given the same point of `other`, if that has it. */
export function mapTracking(
  { head, hands }: Tracking,
  change: (point: RoomPoint, other?: RoomPoint | null) => RoomPoint,
  other?: Tracking,
): Tracking {
  return {
    head: change(head, other?.head),
    hands: hands.map((hand, side) => hand && change(hand, other?.hands[side])),
  };
}

function isNear(a?: RoomPoint | null, b?: RoomPoint | null): boolean {
  return a && b ? Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z) < JITTER.metres : !a && !b;
}

/** Whether two poses are both tracked, and differ by no more than a still wearer's do. */
export function isWithinJitter(a: VisitorPose, b: VisitorPose): boolean {
  if (!a.tracking || !b.tracking) return false;
  const { head, hands } = b.tracking;
  return Math.max(Math.abs(turnBetween(a.yaw, b.yaw)), Math.abs(a.pitch - b.pitch)) < JITTER.radians &&
    isNear(a.tracking.head, head) && a.tracking.hands.every((hand, side) => isNear(hand, hands[side]));
}
