import { Random, times, TURN } from "../../core/shared/mod.ts";
import { type Brush, INK } from "../../engine/draw/mod.ts";
import { arc, type Pair } from "../geometry/vector.ts";
import { type Picture, picture } from "./atlas.ts";

const CARPET_SHAPES = [
  "M-9 3l4.5-6l4.5 6l4.5-6l4.5 6",
  "M0-7L7 6H-7z",
  "M-5 0a5 5 0 1 1 10 0a5 5 0 1 1-10 0M-4.5 2C-16 7-9-1-5-1M4.5-2C16-7 9 1 5 1",
  "M-10 0q2.5-7 5 0t5 0t5 0t5 0",
  "M0-8Q1-1 8 0Q1 1 0 8Q-1 1-8 0Q-1-1 0-8z",
  "M0 0a2 2 0 0 1 4 0a4 4 0 0 1-8 0a6 6 0 0 1 12 0",
  "M3-9L-4 1H3L-3 9",
];
const CARPET_COLOURS = [INK.cyan, INK.magenta, INK.yellow, INK.violet, INK.cyan];
const WINDOW_COLOURS = ["#ffc96a", "#0a0822", "#0a0822", "#5a88d8"];
const SKY_AND_ROAD = ["#080a30", "#40206c", "#8a3070", "#0c0a24", "#0c0a24"];

/** The black-light carpet. It repeats without a seam. */
export const CARPET: Picture = picture(768, 768, ["#1a1058"], (brush) => {
  const random = new Random(1983);
  times(2600, () => {
    brush.context.fillStyle = random.pick(["#2e2088", "#0c0634", "#3a1c80"]);
    brush.context.fillRect(random.below(768), random.below(768), 3, 3);
  });
  times(64, (cell) => {
    const row = cell >> 3;
    const x = (cell % 8 + row % 2 / 2) * 96 + random.below(24);
    const y = row * 96 + random.below(30);
    const angle = random.fraction() * TURN;
    const radius = 25 + random.below(12);
    const shape = random.pick(CARPET_SHAPES);
    const paint = () => {
      brush.path(CARPET_COLOURS[(cell + row) % CARPET_COLOURS.length], shape, 1.7);
      brush.circle(CARPET_COLOURS[cell % 3], 11, 11, 1.1);
    };
    for (const left of [-768, 0, 768]) {
      for (const top of [0, 768]) brush.figure(paint, x + left, y + top, radius, angle);
    }
  });
});

/** A length of the chequered band above the walls' rail. */
export const CHEQUERS: Picture = picture(128, 64, ["#9c84c0"], (brush) => {
  times(6, (i) => brush.rect("#30246c", i * 32 - 32, i % 2 ? 32 : -8, 32, 40));
});

/** One paving stone. */
export const PAVING: Picture = picture(32, 32, ["#100e30"], (brush) => brush.rect("#221e52", 1, 1, 30, 30));

/** Streaks of light on a pane. */
export const GLASS: Picture = picture(64, 64, ["#0c1424", "#04060e"], (brush) => {
  brush.path("#9cf0ff14", "M34-9L-9 44", 11);
  brush.path("#9cf0ff10", "M52-9L-9 66", 3);
});

function paintBuilding(brush: Brush, random: Random, left: number, shop: string, colour: string): void {
  const top = 60 + random.below(85);
  const wall = brush.gradient(top, 290, ["#141038", random.pick(["#30184c", "#1c2454"])]);
  brush.rect(wall, left, top, 142, 290 - top);
  for (let y = 178; y > top + 8; y -= 30) {
    times(5, (i) => brush.rect(random.pick(WINDOW_COLOURS), left + 12 + i * 26, y, 14, 18));
  }
  brush.glow(colour, left + 71, 226, 74);
  brush.rect(INK.black, left + 18, 210, 106, 26, 4);
  brush.text(colour, shop, left + 71, 223, 16);
  times(3, (i) => brush.rect(brush.gradient(244, 286, [colour, INK.night]), left + 16 + i * 38, 244, 34, 42));
  // The wet road mirrors each sign.
  times(16, (i) => {
    const width = 20 + random.below(70);
    brush.rect(colour + (80 - i * 4), left + 71 - width / 2 + random.below(12), 304 + i * 5, width, 2);
  });
}

/** The edge of `car`, in fractions of its sides, as a fan round its middle. */
export const CAR_OUTLINE: readonly Pair[] = ([
  [0, -10],
  [-52, 0],
  ...[-31, 31].flatMap((x) => arc(x, 0, 8.5, 0.5, 0, 5)),
  [52, 0],
  [52, -13],
  [28, -17],
  [16, -30],
  [-20, -30],
  [-30, -17],
  [-52, -14],
  [-52, 0],
] satisfies Pair[]).map(([x, y]) => [(x + 52) / 104, (9 - y) / 39]);

/** A car from the side, heading right. */
export const car = (colour: string): Picture =>
  picture(260, 98, [colour, colour, INK.night], (brush) => {
    brush.context.transform(2.5, 0, 0, 2.5, 130, 75);
    brush.path("#58a8e0", "M-25-17L-18-27H-3V-17zM0-17V-27H14L23-17z");
    brush.path(INK.cream, "M-48-7H44", 1);
    brush.path(INK.white, "M50-11v2", 4);
    brush.path(INK.red, "M-51-11v2", 4);
    brush.path(INK.black, "M-31 0h.1M31 0h.1", 19);
    brush.path(INK.steel, "M-31 0h.1M31 0h.1", 7);
  });

/** A headlight's beam, which shines to the right. */
export const BEAM: Picture = picture(64, 32, ["#000000"], (brush) => {
  brush.context.scale(4, 1);
  brush.glow("#ffe8b0", 0, 16, 15);
});

/** The street at night, seen through the shop front. */
export const STREET: Picture = picture(1024, 400, SKY_AND_ROAD, (brush) => {
  const random = new Random(7);
  times(90, () => brush.circle(INK.cream, random.below(1024), random.below(120), 0.7));
  ["BOOKS", "PIZZA", "VIDEO", "DINER", "HOTEL", "TAPES", "DONUT"].forEach((shop, i) =>
    paintBuilding(brush, random, i * 147, shop, [INK.green, INK.orange, INK.cyan, INK.magenta][i % 4])
  );
  brush.rect(INK.slate, -9, 288, 1042, 9);
  times(16, (i) => brush.rect("#d8c070", i * 64, 388, 30, 3));
  for (const x of [145, 439, 733]) {
    brush.path(INK.black, `M${x} 300V170q0-14 18-14`, 4);
    brush.glow("#ffd890", x + 20, 160, 44);
    brush.circle(INK.white, x + 20, 160, 5);
  }
});
