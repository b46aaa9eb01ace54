import { clamp } from "../../../core/shared/mod.ts";
import {
  type Brand,
  COLOUR,
  MARGIN,
  MIDDLE,
  paintDie,
  type Painter,
  paintLogo,
  SCREEN,
} from "../../../engine/draw/mod.ts";

/** Pig's own colours, as 0xRRGGBB. */
export const PIG_COLOUR = {
  background: 0x03140f,
  felt: 0x0a3426,
  edge: 0x177a4c,
  rose: 0xe0408f,
  bust: 0xff6a6a,
} as const;

/** The cabinet's name and colours. */
export const PIG_BRAND: Brand = {
  lines: ["PIG"],
  colour: 0xff5cb4,
  shadow: PIG_COLOUR.edge,
  slogan: "HOW GREEDY ARE YOU?",
};

/** The width between the margins. */
export const INNER_WIDTH = SCREEN.width - 2 * MARGIN;

/** A chance as a whole percentage, which is 0% or 100% only when it is certain. */
export function percentOf(chance: number): string {
  return `${chance % 1 === 0 ? 100 * chance : clamp(Math.round(100 * chance), 1, 99)}%`;
}

/** Fills the screen with the dark green behind every scene. */
export function paintBackground(painter: Painter): void {
  painter.rect(0, 0, SCREEN.width, SCREEN.height, PIG_COLOUR.background);
}

/** Paints a box of green felt between the margins. */
export function paintFelt(painter: Painter, y: number, height: number, edge: number = PIG_COLOUR.edge): void {
  painter.rect(MARGIN, y, INNER_WIDTH, height, PIG_COLOUR.felt);
  painter.frame(MARGIN, y, INNER_WIDTH, height, edge);
}

/** Paints a pig's head, centred on a point. */
export function paintPig(painter: Painter, x: number, y: number, size: number): void {
  const pair = (across: number, down: number, width: number, colour: number): void => {
    for (const side of [-1, 1]) {
      painter.sprite("disc", x + side * across * size, y + down * size, width * size, colour);
    }
  };
  for (const side of [-1, 1]) {
    const tilt = side * 0.7 - Math.PI / 2;
    painter.sprite("arrow", x + side * 0.35 * size, y - 0.39 * size, 0.56 * size, PIG_COLOUR.rose, 1, tilt);
  }
  painter.sprite("disc", x, y, size, 0xff8cc4);
  pair(0.09, 0.15, 0.32, PIG_COLOUR.rose);
  painter.sprite("tile", x, y + 0.15 * size, 0.32 * size, PIG_COLOUR.rose);
  pair(0.09, 0.15, 0.1, PIG_COLOUR.background);
  pair(0.2, -0.14, 0.13, PIG_COLOUR.background);
}

const RULES = [
  ["ROLL", "TO ADD TO YOUR TURN"],
  ["HOLD", "TO BANK THE TURN"],
  ["A 1", "LOSES THE TURN"],
  ["100", "IN THE BANK WINS"],
];

/** Paints the name, the pig and the rules as they look `age` ticks in. The screen below y = 450 stays free. */
export function paintPigTitle(painter: Painter, age: number): void {
  const sway = Math.sin(age / 20);
  paintBackground(painter);
  paintLogo(painter, PIG_BRAND, 76, 96);
  paintPig(painter, MIDDLE, 212 - 6 * Math.abs(sway), 112);
  paintDie(painter, 6, MIDDLE - 128, 220, 64, 0.15 * sway - 0.3);
  paintDie(painter, 1, MIDDLE + 128, 220, 64, 0.3 - 0.15 * sway);
  painter.text(PIG_BRAND.slogan, MIDDLE, 294, { colour: COLOUR.green });
  paintFelt(painter, 318, 124);
  RULES.forEach(([word, rest], row) => {
    painter.text(word, 112, 341 + 26 * row, { size: 14, align: "right", colour: COLOUR.pink });
    painter.text(rest, 128, 341 + 26 * row, { size: 14, align: "left" });
  });
}
