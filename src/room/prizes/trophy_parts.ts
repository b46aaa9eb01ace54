import { times, TURN } from "../../core/shared/mod.ts";
import type { LatheShape } from "../geometry/lathe.ts";
import { arc, lengthOf, type Pair, type Point, vector } from "../geometry/vector.ts";

/** One revolved piece of a trophy, in centimetres from the middle of the trophy's base. */
export interface TrophyPart {
  readonly base: readonly [x: number, y: number, z: number];
  /** Pairs of radius and height. */
  readonly profile: readonly Pair[];
  readonly tint: string;
  /** The unit direction of its height as seen from the front. Without one, it points at the viewer. */
  readonly along?: Pair;
  readonly sides?: number;
}

const CM = 0.01;
/** Not quite level, as a lathe's axis must not be the room's x axis. */
const TO_VIEWER = vector([0, 0.01, 1]).normalize();

/** The builders of parts. */
export const PART = {
  /** A profile that stands at a point, upright unless it leans by some turns to the right. */
  turned(tint: string, x: number, y: number, profile: readonly Pair[], lean = 0, z = 0): TrophyPart {
    return { base: [x, y, z], profile, tint, along: [Math.sin(lean * TURN), Math.cos(lean * TURN)] };
  },

  ball(tint: string, x: number, y: number, radius: number, z = 0): TrophyPart {
    return PART.turned(tint, x, y, arc(0, 0, radius, -0.25, 0.25, radius > 2 ? 10 : 4), 0, z);
  },

  /** A rod between two points, which tapers to `endRadius`. */
  rod(tint: string, [x, y]: Pair, [endX, endY]: Pair, radius: number, endRadius = radius, z = 0): TrophyPart {
    const length = lengthOf(endX - x, endY - y);
    const profile: Pair[] = [[0, 0], [radius, 0.1], [endRadius, length - 0.1], [0, length]];
    return { base: [x, y, z], profile, tint, along: [(endX - x) / length, (endY - y) / length], sides: 8 };
  },

  /** A bevelled disc that faces the viewer. With four sides it is a square on its corner. */
  disc(tint: string, x: number, y: number, radius: number, z = 0, depth = 1, sides = 20): TrophyPart {
    const flat = radius * 0.86;
    const profile: Pair[] = [[0, -depth], [radius, -depth], [radius, depth * 0.6], [flat, depth], [
      flat * 0.98,
      depth,
    ], [0, depth]];
    return { base: [x, y, z], profile, tint, sides };
  },

  /** A ring that faces the viewer. */
  ring(tint: string, x: number, y: number, radius: number, thickness: number): TrophyPart {
    return { base: [x, y, 0], profile: arc(radius, 0, thickness, -0.5, 0.5, 6), tint, sides: 20 };
  },
};

/** A part as a shape of the room, for a trophy that stands at a point. */
export function latheOf({ base, profile, tint, along, sides }: TrophyPart, at: Point): LatheShape {
  const widest = Math.max(...profile.map(([radius]) => radius));
  return {
    base: vector(base).multiplyScalar(CM).add(vector(at)),
    profile: profile.map(([radius, height]) => [radius * CM, height * CM]),
    axis: along ? [...along, 0] : TO_VIEWER,
    tint,
    glow: 0.95,
    sides: sides ?? (widest > 2 ? 16 : 6),
  };
}

function polygon(points: readonly Pair[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(2)} ${(-y).toFixed(2)}`).join("L")}z`;
}

/** A part as seen from the front: an SVG path in centimetres, with y downwards from the trophy's base. */
export function silhouetteOf({ base: [x, y], profile, along, sides }: TrophyPart): string {
  if (!along) {
    const radii = profile.map(([radius]) => radius);
    const hole = Math.min(...radii);
    const rim = polygon(arc(x, y, Math.max(...radii), 0, 1, sides));
    return hole > 0 ? rim + polygon(arc(x, y, hole, 1, 0, sides)) : rim;
  }
  const [right, up] = along;
  const [near, far] = times(2, (side) =>
    profile.map(([radius, height]): Pair => {
      const out = side === 0 ? radius : -radius;
      return [x + height * right + out * up, y + height * up - out * right];
    }));
  return polygon([...near, ...far.reverse()]);
}
