import { COLOUR, MIDDLE, type Painter, paintLogo } from "../../../engine/draw/mod.ts";
import { paintBackground, paintDie, paintFelt, paintPig, PIG_BRAND } from "./art.ts";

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
