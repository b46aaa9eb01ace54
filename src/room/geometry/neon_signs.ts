import { times } from "../../core/shared/mod.ts";
import { INK } from "../../engine/draw/mod.ts";
import { WALLS } from "../layout.ts";
import type { RoomBuilder } from "./room_builder.ts";
import { arc, type Pair, type Point, vector, worldPoint } from "./vector.ts";

/** Bent tubes, in a square whose side is 1, with y up. */
type Tubes = readonly (readonly Pair[])[];

const BOWL: Pair[] = [[0, 0], [0, 1], ...arc(0.36, 0.72, 0.28, 0.25, -0.25), [0, 0.44]];

/** Each letter's advance and tubes. */
const LETTERS: Record<string, readonly [number, Tubes]> = {
  A: [0.98, [[[0, 0], [0.38, 1], [0.76, 0]], [[0.12, 0.3], [0.64, 0.3]]]],
  C: [0.92, [[...arc(0.35, 0.65, 0.35, 0.08, 0.5), ...arc(0.35, 0.35, 0.35, 0.5, 0.92)]]],
  D: [0.94, [[[0, 0], [0, 1], ...arc(0.3, 0.6, 0.4, 0.25, 0), ...arc(0.3, 0.4, 0.4, 0, -0.25), [0, 0]]]],
  E: [0.84, [[[0.6, 1], [0, 1], [0, 0], [0.6, 0]], [[0, 0.52], [0.48, 0.52]]]],
  I: [0.3, [[[0, 0], [0, 1]]]],
  K: [0.9, [[[0, 0], [0, 1]], [[0.62, 1], [0, 0.4]], [[0.2, 0.58], [0.66, 0]]]],
  N: [0.92, [[[0, 0], [0, 1], [0.66, 0], [0.66, 1]]]],
  O: [0.96, [[...arc(0.35, 0.65, 0.35, 0, 0.5), ...arc(0.35, 0.35, 0.35, 0.5, 1), [0.7, 0.65]]]],
  P: [0.88, [BOWL]],
  R: [0.9, [BOWL, [[0.32, 0.44], [0.66, 0]]]],
  S: [0.78, [[...arc(0.27, 0.75, 0.25, 0.06, 0.75), ...arc(0.27, 0.25, 0.25, 0.25, -0.44)]]],
  W: [1.12, [[[0, 1], [0.22, 0], [0.52, 0.8], [0.82, 0], [1.04, 1]]]],
  Z: [0.86, [[[0, 1], [0.62, 1], [0, 0], [0.62, 0]]]],
};

const WAKA: Tubes = [[[-0.04, 0.5], ...arc(0, 0.5, 0.56, 0.1, 0.9), [-0.04, 0.5]], [[0.02, 0.8]]];
const SKIRT = times(7, (i): Pair => [i * 0.92 / 6 - 0.46, i % 2 * 0.15]);
const GHOST: Tubes = [
  [...arc(0, 0.56, 0.46, 0, 0.5), ...SKIRT, [0.46, 0.56]],
  [[-0.22, 0.52], [-0.22, 0.64]],
  [[0.1, 0.52], [0.1, 0.64]],
];
const HORNS: Tubes = [-1, 1].map((side) => [[side * 0.38, 0.82], [side * 0.42, 1.14], [side * 0.17, 0.99]]);
const ANTENNA: Tubes = [[[0, 1.02], [0, 1.18]], [[0, 1.26]]];

/** How a sign is made. */
interface SignStyle {
  readonly slant?: number;
  /** Whether it goes out now and then. */
  readonly failing?: boolean;
}

function addTubes(
  builder: RoomBuilder,
  tubes: Tubes,
  colour: string,
  base: Point,
  size: number,
  style: SignStyle,
) {
  const [x, y, z] = base;
  const { slant = 0, failing } = style;
  for (const tube of tubes) {
    const points = tube.map(([right, up]): Point => [x + (right + up * slant) * size, y + up * size, z]);
    builder.neon(points, colour, 0.03 + size * (tube.length > 1 ? 0.2 : 0.3), failing);
  }
}

function addFigure(
  builder: RoomBuilder,
  tubes: Tubes,
  colour: string,
  base: Point,
  size: number,
  failing = false,
) {
  const middle = vector([0, size / 2, 0.12]).add(vector(base));
  addTubes(builder, tubes, colour, base, size, { failing });
  builder.lamp(colour, 2.6, size * 1.8, middle);
  builder.lamp(colour, size * 0.6, 3, middle.clone().setZ(0.6));
  if (failing) builder.failingSigns.push(worldPoint(builder.place, middle));
}

/** Adds a word in neon from the middle of its base line, `size` metres tall, and its glow on the wall. */
function addWord(builder: RoomBuilder, word: string, colour: string, [x, y, z]: Point, size: number): void {
  const letters = [...word].map((letter) => LETTERS[letter]);
  const half = (letters.reduce((sum, [advance]) => sum + advance, 0) - 0.1) * size / 2;
  let left = x - half;
  for (const [advance, tubes] of letters) {
    addTubes(builder, tubes, colour, [left, y, z], size, { slant: 0.16 });
    left += advance * size;
  }
  const middle = y + size / 2;
  const inset = half - size / 2;
  builder.lamp(colour, 2.2, size * 1.7, [x - inset, middle, z + 0.12], [x + inset, middle, z + 0.12]);
  builder.lamp(colour, size * 0.5, 2.4, [x - inset, middle, z + 0.7], [x + inset, middle, z + 0.7]);
}

/** Builds the neon signs on all four walls. */
export function addNeonSigns(builder: RoomBuilder): void {
  builder.place = WALLS.north;
  addWord(builder, "WAKA", INK.yellow, [-1.37, 2.14, 0.12], 0.46);
  addWord(builder, "ARCADE", INK.magenta, [0.99, 2.14, 0.12], 0.46);
  const rim = [[2.25, 2.56], [-2.25, 2.56], [-2.25, 2.18], [2.25, 2.18]]
    .flatMap(([x, y], corner) => arc(x * 1.03, y, 0.2, corner / 4, (corner + 1) / 4));
  builder.neon([...rim, rim[0]].map(([x, y]) => [x, y, 0.08]), INK.cyan);
  const outline = rim.map(([x, y]): Pair => [x / 5 + 0.5, y - 2]);
  builder.panel([0, 2, 0.04], 5, 1, { tint: "#7c2c70", outline, kind: "wall" });
  addFigure(builder, [...GHOST, ...HORNS], INK.red, [-4.45, 2.14, 0.08], 0.42);
  addFigure(builder, [...GHOST, ...ANTENNA], INK.cyan, [-3.9, 2.14, 0.08], 0.42, true);
  addFigure(builder, WAKA, INK.yellow, [-3.25, 2.14, 0.08], 0.42);
  times(2, (i) => builder.neon([[-2.95 + i * 0.2, 2.35, 0.08]], INK.orange, 0.13));
  builder.place = WALLS.east;
  addWord(builder, "PRIZES", INK.green, [-0.9, 2.26, 0.08], 0.36);
  builder.place = WALLS.south;
  addWord(builder, "OPEN", INK.red, [0, 2.45, 0.08], 0.26);
  addFigure(builder, GHOST, INK.green, [-3.9, 1.55, 0.08], 0.7, true);
  addFigure(builder, WAKA, INK.yellow, [2.9, 1.55, 0.08], 0.7);
  times(4, (i) => builder.neon([[3.45 + i * 0.35, 1.9, 0.08]], INK.orange, 0.2));
}
