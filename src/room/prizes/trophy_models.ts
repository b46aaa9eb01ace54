// Each trophy is at most 30 cm tall and 26 cm wide.
import { times, type TrophyId } from "../../core/shared/mod.ts";
import { INK } from "../../engine/draw/mod.ts";
import { arc, type Pair } from "../geometry/vector.ts";
import { PART, type TrophyPart } from "./trophy_parts.ts";

const { turned, ball, rod, disc, ring } = PART;

/** The stand's metal says how hard a trophy is. */
const BRONZE = "#e08a48";
const SILVER = "#d4dcf4";
const GOLD = "#ffc226";

/** A round foot, and a stem up to a height. */
function stand(metal: string, height: number): TrophyPart[] {
  return [
    turned(INK.slate, 0, 0, [[7, 0], [7, 2], [6.4, 2.6], [0, 2.6]]),
    turned(metal, 0, 2.6, [[5.6, 0], [5.2, 1], [2, 2], [1.1, 3.4], [2.1, 4.4], [1.1, 5.4], [
      1.3,
      height - 2.6,
    ]]),
  ];
}

function eyes(x: number, y: number, radius: number, pupil: string = INK.black): TrophyPart[] {
  return [-1, 1].flatMap((side) => [
    ball(INK.white, x + side * 0.38 * radius, y, 0.3 * radius, 0.8 * radius),
    ball(pupil, x + side * 0.38 * radius, y, 0.15 * radius, 1.02 * radius),
  ]);
}

/** A ghost whose skirt is at `y`. */
function ghost(tint: string, x: number, y: number, radius: number): TrophyPart[] {
  return [
    turned(tint, x, y, [[0, 0], [radius, 0], ...arc(0, radius, radius, 0, 0.25, 5)]),
    ...[-1, 0, 1].map((i) =>
      ball(tint, x + i * 0.66 * radius, y, 0.34 * radius, i === 0 ? 0.64 * radius : 0)
    ),
    ...eyes(x, y + 1.05 * radius, radius),
  ];
}

/** Waka as two half balls, with his mouth to the right (1) or the left (−1). */
function waka(tint: string, x: number, y: number, radius: number, side = 1): TrophyPart[] {
  const half: Pair[] = [[0, 0], [radius * 0.98, 0], ...arc(0, 0, radius, 0, 0.25, 6)];
  return [
    turned(tint, x, y, half, -0.09 * side),
    turned(tint, x, y, half, -0.41 * side),
    ball(INK.black, x, y + 0.52 * radius, 0.14 * radius, 0.82 * radius),
  ];
}

function flame(tint: string, x: number, y: number, size: number, lean: number, z = 0): TrophyPart {
  const drop: Pair[] = [[0, 0], [0.2, 0.08], [0.29, 0.27], [0.23, 0.5], [0.08, 0.76], [0, 1]];
  return turned(tint, x, y, drop.map(([radius, height]) => [radius * size, height * size]), lean, z);
}

/** A die on its corner, showing five. */
function die(tint: string, pips: string, y: number, radius: number): TrophyPart[] {
  const depth = radius * 0.5;
  const spots = [[0, y], ...arc(0, y, radius * 0.5, 0, 0.75, 3)];
  return [
    disc(tint, 0, y, radius, 0, depth, 4),
    ...spots.map(([x, y]) => disc(pips, x, y, radius * 0.13, depth, 0.3, 10)),
  ];
}

/** A crown whose band starts at `y`. */
function crown(y: number, radius: number): TrophyPart[] {
  const points = [-1, -0.5, 0, 0.5, 1].flatMap((share) => {
    const z = Math.sqrt(1 - share * share) * radius * 0.75;
    const tip: Pair = [share * radius * 1.15, y + radius * 1.15];
    return [
      rod(GOLD, [share * radius * 0.78, y + radius * 0.3], tip, radius * 0.27, 0.1, z),
      ball(INK.cream, ...tip, radius * 0.12, z),
    ];
  });
  return [
    turned(GOLD, 0, y, [[0, 0], [radius, 0], [radius * 1.05, radius * 0.35], [0, radius * 0.35]]),
    ...points,
  ];
}

function pigHead(y: number): TrophyPart[] {
  return [
    ball(INK.pink, 0, y, 7.5),
    disc("#ff4fa0", 0, y - 1.6, 3.2, 7, 1.3),
    ...[-1, 1].flatMap((side) => [
      rod("#ff4fa0", [side * 4, y + 4.5], [side * 8, y + 10], 2.8, 0.2),
      ball(INK.black, side * 3, y + 2.6, 0.95, 6.1),
      ball(INK.night, side * 1.1, y - 1.6, 0.65, 8.2),
    ]),
  ];
}

function robotHead(y: number): TrophyPart[] {
  return [
    turned(SILVER, 0, y, [[0, 0], [6.4, 0], [7, 0.8], [7, 9.2], [6.2, 10], [0, 10]]),
    rod(GOLD, [-9, y + 5], [9, y + 5], 1.8),
    rod(INK.night, [-3, y + 2.4], [3, y + 2.4], 0.7, 0.7, 6.6),
    ...[-1, 1].flatMap((side) =>
      [-1, 1].map((slope) =>
        rod(
          INK.red,
          [side * 3 - 1.4, y + 6.4 - slope * 1.4],
          [side * 3 + 1.4, y + 6.4 + slope * 1.4],
          0.55,
          0.55,
          6.8,
        )
      )
    ),
  ];
}

const MAZE_WALLS: readonly (readonly Pair[])[] = [
  [[-2, 12], [-8, 12], [-8, 28], [8, 28], [8, 12], [2, 12], [2, 16]],
  [[-4, 16], [-4, 24], [4, 24], [4, 20], [0, 20]],
];

/** The parts of each trophy, from the back to the front. */
export const TROPHY_MODELS: Readonly<Record<TrophyId, readonly TrophyPart[]>> = {
  "eat-ghost": [...stand(BRONZE, 13), ...ghost("#4a58ff", 0, 13, 7)],
  "clear-maze": [...stand(BRONZE, 12), ...waka(INK.yellow, 0, 19.5, 8.5), ball(INK.cream, 8.5, 19.5, 1.6)],
  "no-life-lost": [
    ...stand(SILVER, 11),
    ...[-1, 1].map((side) => ring(SILVER, side * 8, 21.5, 3.8, 0.8)),
    turned(SILVER, 0, 10, [[1.2, 0], [4.5, 2], [6.8, 7], [7.4, 15], [8.6, 18], [7.6, 18], [0, 16]]),
    disc(INK.cyan, 0, 20, 3.4, 7, 0.8, 4),
  ],
  "four-on-a-can": [
    ...stand(GOLD, 10),
    turned(SILVER, 0, 10, [[0, 0], [4, 0], [4.6, 1], [4.6, 15], [3.8, 16.5], [4.1, 17.2], [0, 17.2]]),
    turned(INK.red, 0, 11.4, [[4.8, 0], [4.8, 13.2]]),
    disc(INK.cream, 0, 18, 2.6, 4.6, 0.5, 4),
    ...[INK.red, INK.pink, INK.cyan, INK.orange].flatMap((tint, i) =>
      ghost(tint, i % 2 ? 9 : -9, i < 2 ? 21 : 12, 3)
    ),
  ],
  "clear-furnace": [
    ...stand(GOLD, 10),
    ...[-1, 1].map((side) => flame(INK.red, side * 3.5, 12, 13, side * 0.06)),
    flame(INK.orange, 0, 12, 18, 0),
    flame(INK.yellow, 0, 13, 10, 0, 4),
    turned(GOLD, 0, 9, [[1.2, 0], [6, 1.5], [9, 4.5], [9.4, 5.2], [0, 4.8]]),
  ],
  "pig-win": [...stand(BRONZE, 12), ...pigHead(18.5)],
  "pig-big-turn": [...stand(SILVER, 12), ...die(INK.cream, INK.red, 20, 9.6)],
  "pig-perfect-bot": [...stand(GOLD, 12), ...robotHead(12), ...crown(22, 5.6)],
  "ghost-catch": [
    ...stand(BRONZE, 13),
    ...[-1, 1].map((side) => rod(INK.cyan, [side * 5, 17], [side * 11, 23], 2.2, 1)),
    ...ghost(INK.cyan, 0, 13, 6.5),
    ball(INK.night, 0, 15.8, 1.6, 5.6),
  ],
  "ghost-hard-win": [
    ...stand(GOLD, 12),
    ring(GOLD, 0, 19, 10, 0.8),
    ...[-1, 1].map((side) => rod(INK.cream, [side * 3.4, 22], [side * 5.6, 29], 1.8, 0.1, 1.5)),
    ...ghost(INK.red, 0, 12.5, 6.2),
  ],
  "clear-together": [
    ...stand(SILVER, 11),
    rod(SILVER, [-8, 11], [8, 11], 0.9),
    ...waka(INK.yellow, -7, 17, 5.6),
    ...waka(INK.yellow, 7, 17, 5.6, -1),
    ...[6, 11.5].map((x) => rod(INK.magenta, [x, 25.2 - x / 4], [8.8, 22.8], 1.9, 0.3, 2)),
    ...[-1, 1].map((side) => flame(INK.red, side * 1.9, 29.5, 7, 0.5 + side * 0.05)),
  ],
  "clear-own-maze": [
    ...stand(SILVER, 12),
    rod(SILVER, [-3, 11.4], [3, 11.4], 1),
    ...MAZE_WALLS.flatMap((wall) => [
      ...times(wall.length - 1, (i) => rod(INK.green, wall[i], wall[i + 1], 0.95)),
      ...wall.map((corner) => ball(INK.green, ...corner, 1.05)),
    ]),
    ball(INK.yellow, -1, 17.5, 1.5),
  ],
  "run-triple-bonus": [
    ...stand(SILVER, 11),
    ...[[-4, 23], [4, 23], [0, 26]].map(([x, y], i) => disc(GOLD, x, y, 3.6, i - 1.5, 0.5)),
    turned(INK.violet, 0, 10, [...arc(0, 6.5, 7.4, -0.17, 0.1, 6), [7.6, 11.4], [7.6, 12.6], [0, 12.6]]),
    ...[-3, 0, 3].map((x) => ball(GOLD, x, 16.5, 1.2, 7.2 - Math.abs(x) / 5)),
  ],
  "run-daily": [
    ...stand(SILVER, 13),
    ...arc(0, 19.5, 10.5, -0.15, 0.65, 8).map((tip) => rod(INK.orange, [0, 19.5], tip, 3.4, 0.1, -1.5)),
    disc(INK.yellow, 0, 19.5, 6.2, 1, 1.4),
    ...[-2.2, 2.2].map((x) => ball(INK.night, x, 21, 0.8, 2.4)),
    ...arc(0, 19.6, 3.2, -0.4, -0.1, 6).map((point) => ball(INK.night, ...point, 0.5, 2.4)),
  ],
  "run-stage-10": [
    ...stand(GOLD, 11),
    ...[-1, 1].flatMap((side) =>
      times(5, (i) => {
        const [x, y] = arc(0, 19.5, 8.8, -0.2, 0.12, 4)[i];
        return flame(INK.green, side * x, y - 1, 6, side * (0.2 - i * 0.06));
      })
    ),
    disc(GOLD, 0, 19, 8),
    rod(INK.red, [-3.6, 15.5], [-3.6, 22.5], 0.9, 0.9, 1.4),
    { ...ring(INK.red, 2, 19, 2.7, 0.9), base: [2, 19, 1.4] },
  ],
};
