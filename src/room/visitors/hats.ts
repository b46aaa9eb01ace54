import type { HatId } from "../../core/world/mod.ts";
import { INK } from "../../engine/draw/mod.ts";
import { arc, type Pair } from "../geometry/vector.ts";

/** A round part of a hat, in hundredths of a unit from the top of the head: x to its wearer's left, y up, z to the front. */
export interface HatPart {
  /** Pairs of radius and height, from the bottom up. */
  readonly profile: readonly Pair[];
  readonly tint: string;
  readonly at?: readonly [x: number, y: number, z: number];
  /** Radians forwards, and to the wearer's right. */
  readonly tilt?: Pair;
  /** Its depth as a share of its width. */
  readonly depth?: number;
  /** How far every other point of its outer rings stands out and up. */
  readonly teeth?: Pair;
  /** From 0 to 1: how far it shines by itself. */
  readonly glow?: number;
}

const ball = (radius: number, height = 0): Pair[] => arc(0, height, radius, -0.25, 0.25, 5);
const dome = (radius: number, height: number): Pair[] => arc(0, height, radius, 0, 0.25, 5);
const ring = (radius: number, thickness: number, height: number): Pair[] =>
  arc(radius, height, thickness, -0.5, 0.5, 5);
const tube = (radius: number, bottom: number, top: number): Pair[] => [
  [radius, bottom],
  [radius, top - 0.6],
  [radius - 0.6, top],
  [0, top],
];
const drop = (radius: number, height: number): Pair[] =>
  [[0.5, 0], [0.95, 0.16], [1, 0.36], [0.66, 0.62], [0.25, 0.84], [0, 1]].map((
    [x, y],
  ) => [x * radius, y * height]);

/** A part, and its mirror image. */
function pair(part: Required<Pick<HatPart, "at" | "tilt">> & HatPart): HatPart[] {
  const { at: [x, y, z], tilt: [forwards, sideways] } = part;
  return [part, { ...part, at: [-x, y, z], tilt: [forwards, -sideways] }];
}

/** What each hat is made of. */
export const HAT_PARTS: Readonly<Record<HatId, readonly HatPart[]>> = {
  "": [],
  cap: [
    { profile: [[16, -6], [15.4, -1.5], [12.5, 3], [7, 5.8], [0, 6.6]], tint: INK.blue },
    {
      profile: [[0, -0.6], [10, -0.8], [10.5, 0.2], [0, 1.2]],
      tint: INK.white,
      at: [0, -4, 15],
      tilt: [-0.12, 0],
    },
    { profile: ball(2, 7), tint: INK.white },
  ],
  beanie: [
    { profile: dome(14.5, -4), tint: "#12b8a8" },
    { profile: ring(14.2, 2.8, -4), tint: INK.cream },
    { profile: ball(4.6, 13.5), tint: INK.cream },
  ],
  bow: [
    ...pair({
      profile: [[1.5, 0], [5, 5], [7.5, 11], [6, 14], [0, 14.5]],
      tint: INK.magenta,
      at: [0, 4, 2],
      tilt: [0, 1.4],
      depth: 0.6,
    }),
    { profile: ball(4), tint: INK.white, at: [0, 3.5, 2] },
  ],
  party: [
    { profile: [[9, -2], [4.8, 9], [0.6, 20]], tint: INK.violet, tilt: [0, 0.22] },
    { profile: ring(8.6, 1.8, -1), tint: INK.yellow, tilt: [0, 0.22], teeth: [1, 0] },
    { profile: ball(3, 21), tint: INK.yellow, tilt: [0, 0.22], glow: 0.6 },
  ],
  horns: pair({ profile: drop(4.4, 17), tint: INK.cream, at: [9.5, -5, 2], tilt: [0.1, -0.45] }),
  chef: [
    { profile: tube(11, -4, 8), tint: INK.white },
    { profile: [[10, 6], [15, 9], [16, 13], [13, 17], [7, 19], [0, 19.5]], tint: INK.white, teeth: [1.6, 0] },
  ],
  halo: [{ profile: ring(12, 1.9, 8), tint: INK.yellow, tilt: [-0.2, 0.12], glow: 1 }],
  can: [
    { profile: tube(6.5, -1.5, 16), tint: INK.red, tilt: [0, -0.15] },
    { profile: tube(6.7, 5, 10), tint: INK.white, tilt: [0, -0.15] },
    { profile: tube(0.9, 15, 26), tint: INK.cyan, tilt: [0, -0.25] },
  ],
  flame: [
    { profile: drop(9, 25), tint: "#ff5a1f", at: [0, -2, 0], depth: 0.6, glow: 1 },
    { profile: drop(5, 15), tint: INK.yellow, at: [0, -1.5, 0], depth: 1.4, glow: 1 },
  ],
  ears: [
    ...pair({ profile: drop(6.5, 15), tint: "#ffa8c8", at: [10, -5, 2], tilt: [0.3, -0.6], depth: 0.45 }),
    { profile: tube(4, 0, 4), tint: "#ffa8c8", at: [0, -19.5, 19.5], tilt: [Math.PI / 2, 0], depth: 0.65 },
  ],
  top: [
    { profile: [[0, -3], [16, -2], [16.5, -0.8], [9, -1]], tint: "#4a4280", tilt: [0, -0.12] },
    { profile: [[9.5, -1], [11, 17], [10.3, 18], [0, 18]], tint: "#4a4280", tilt: [0, -0.12] },
    { profile: tube(10.3, -1, 4), tint: INK.red, tilt: [0, -0.12] },
  ],
  wizard: [
    {
      profile: [[0, -4], [22, -4.5], [22, -3.5], [11, -1], [5.5, 12], [0.5, 27]],
      tint: "#5a3df0",
      tilt: [-0.2, 0],
    },
    { profile: ring(10, 1.6, 1), tint: INK.yellow, tilt: [-0.2, 0] },
    { profile: ball(2.4, 28), tint: INK.yellow, tilt: [-0.2, 0], glow: 1 },
  ],
  flower: [
    { profile: tube(1, -1, 12), tint: INK.green },
    {
      profile: [[0, -1], [6, 0], [6, 0.6], [0, 1]],
      tint: INK.white,
      at: [0, 14, 1],
      tilt: [1, 0],
      teeth: [4.5, 0],
    },
    { profile: ball(3.4), tint: INK.yellow, at: [0, 14, 1] },
  ],
  helmet: [
    { profile: dome(15, -5.5), tint: INK.yellow },
    { profile: [[0, -6], [18, -6], [18, -4.8], [13, -4]], tint: INK.yellow, at: [0, 0, 2] },
    { profile: ball(3.4), tint: INK.white, at: [0, 1.5, 13], glow: 1 },
  ],
  straw: [
    { profile: [[0, -3], [24, -4.5], [24, -3.5], [11, -1]], tint: "#f5cf7a", tilt: [-0.22, 0] },
    { profile: dome(12, -2), tint: "#f5cf7a", tilt: [-0.22, 0] },
    { profile: ring(11, 1.8, 0.5), tint: INK.red, tilt: [-0.22, 0] },
  ],
  crown: [
    {
      profile: [[10, -3], [10.5, 2], [12, 5], [11, 4.5], [9, 0]],
      tint: "#ffc21f",
      teeth: [1.5, 7],
      glow: 0.45,
    },
    { profile: dome(9, -2), tint: INK.red },
    { profile: ball(2.2), tint: INK.cyan, at: [0, 1.5, 10.6], glow: 1 },
  ],
};

/** A robot's aerial, and the bolts that are its ears. */
export const ROBOT_PARTS: readonly HatPart[] = [
  { profile: [[3.5, -3], [0.8, 0], [0.8, 10]], tint: INK.steel },
  { profile: ball(3, 11), tint: INK.red, glow: 1 },
  {
    profile: [[0, -23], [4.5, -22.5], [5, -19], [5, 19], [4.5, 22.5], [0, 23]],
    tint: INK.orange,
    at: [0, -15, 0],
    tilt: [0, Math.PI / 2],
  },
];

/** A headset: its shell, its lit front and its strap. */
export const VISOR_PARTS: readonly HatPart[] = [
  {
    profile: [[18.5, 0], [18.5, 12], [17, 15.5], [14.5, 16.5], [0, 16.5]],
    tint: INK.white,
    at: [0, -14.5, 8],
    tilt: [Math.PI / 2, 0],
    depth: 0.46,
    glow: 0.35,
  },
  { profile: tube(15, 0, 1.4), tint: "#1c1450", at: [0, -14.5, 24], tilt: [Math.PI / 2, 0], depth: 0.42 },
  ...pair({
    profile: tube(3, 0, 1),
    tint: INK.cyan,
    at: [6.4, -14.5, 25],
    tilt: [Math.PI / 2, 0],
    depth: 1.1,
    glow: 1,
  }),
  { profile: [[22.4, -17.5], [21, -11.5], [16, -11]], tint: "#1c1450" },
];
