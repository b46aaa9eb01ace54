import { SCREEN } from "../cabinet/display.ts";
import type { GhostKind } from "../../core/waka/tiles.ts";
import { isMouthOpen, paintFrightened, paintGhost, paintWaka } from "../../cabinets/maze/draw/actors.ts";
import { MIDDLE, type Painter } from "./painter.ts";
import { COLOUR, GHOST_COLOUR } from "./palette.ts";

/** A cabinet's name and colours. */
export interface Brand {
  /** The name, a line or two of it. */
  readonly lines: readonly string[];
  readonly colour: number;
  readonly shadow: number;
  /** What the game is about, in a few words. */
  readonly slogan: string;
}

const HABITS: Readonly<Record<GhostKind, string>> = {
  chaser: "ON YOUR TAIL",
  ambusher: "CUTS YOU OFF",
  ignorant: "SHY UP CLOSE",
  whim: "CLOSES THE TRAP",
  plain: "JUST FOLLOWS",
};

const PARADE_TICKS = 360;

/** Paints a name in big letters with a deep shadow, with `y` at the middle of its first line. */
export function paintLogo(
  painter: Painter,
  { lines, colour, shadow }: Brand,
  y: number,
  largest: number,
): void {
  const size = Math.min(largest, ...lines.map((line) => Math.floor(360 / line.length)));
  lines.forEach((line, at) => {
    for (let depth = 3; depth >= 0; depth--) {
      const offset = (depth * size) / 24;
      painter.text(line, MIDDLE + offset, y + at * 1.2 * size + offset, {
        size,
        colour: depth ? shadow : colour,
      });
    }
  });
}

/** Ghosts chase Waka across the screen, and he chases them back. */
function paintParade(painter: Painter, y: number, age: number): void {
  const lap = (age % PARADE_TICKS) / (PARADE_TICKS / 2);
  const fleeing = lap >= 1;
  const x = -30 + (SCREEN.width + 260) * Math.abs(1 - lap) - (fleeing ? 230 : 200);
  paintWaka(painter, { x, y, scale: 1.4 }, 0, fleeing ? "right" : "left", isMouthOpen(age));
  (Object.keys(HABITS) as GhostKind[]).slice(0, 4).forEach((kind, place) => {
    const at = { x: x + 64 + 42 * place, y, scale: 1.4 };
    if (fleeing) paintFrightened(painter, at, age, false);
    else paintGhost(painter, at, kind, "left", age);
  });
}

/** Paints a maze cabinet's title: its name, the ghosts and their habits, and a chase. */
export function paintMazeTitle(painter: Painter, brand: Brand, age: number): void {
  paintLogo(painter, brand, 76, 64);
  painter.text(brand.slogan, MIDDLE, 222, { size: 12 });
  (Object.keys(HABITS) as GhostKind[]).forEach((kind, at) => {
    const y = 274 + 42 * at;
    paintGhost(painter, { x: 52, y, scale: 1.15 }, kind, "right", age);
    painter.text(kind.toUpperCase(), 84, y, { size: 14, align: "left", colour: GHOST_COLOUR[kind] });
    painter.text(HABITS[kind], 222, y, { size: 12, align: "left" });
  });
  paintParade(painter, 516, age);
}

/** One line of a table of high scores. */
interface ScoreLine {
  readonly initials: string;
  readonly score: number;
}

/** Paints high scores in two small columns from `top` down, with an arrow at the `marked` place, counted from 1. */
export function paintScoreColumns(
  painter: Painter,
  scores: readonly ScoreLine[],
  top: number,
  marked: number | null,
): void {
  const left = scores.length > 5 ? 16 : 120;
  scores.forEach(({ initials, score }, at) => {
    const x = left + 208 * Math.floor(at / 5);
    const y = top + 20 * (at % 5);
    const colour = at + 1 === marked ? COLOUR.waka : COLOUR.white;
    if (at + 1 === marked) painter.sprite("arrow", x + 8, y, 11, colour);
    painter.text(`${at + 1}`, x + 42, y, { size: 12, align: "right", colour });
    painter.text(initials, x + 56, y, { size: 12, align: "left", colour, maxWidth: 44 });
    painter.text(`${score}`, x + 184, y, { size: 12, align: "right", colour, maxWidth: 76 });
  });
}

/** Paints a table of high scores. */
export function paintScoreTable(
  painter: Painter,
  brand: Brand,
  title: string,
  scores: readonly ScoreLine[],
): void {
  paintLogo(painter, { ...brand, lines: ["HIGH SCORES"] }, 64, 32);
  painter.text(title, MIDDLE, 112, { size: 14, colour: COLOUR.grey });
  for (let place = 0; place < 10; place++) {
    const [y, entry] = [164 + 39 * place, scores.at(place)];
    const colour = !entry ? COLOUR.dim : place === 0 ? brand.colour : COLOUR.white;
    painter.text(`${place + 1}`, 88, y, { size: 20, align: "right", colour });
    painter.text(entry?.initials ?? "---", 124, y, { size: 20, align: "left", colour, maxWidth: 80 });
    painter.text(`${entry?.score ?? 0}`, 400, y, { size: 20, align: "right", colour, maxWidth: 180 });
  }
}
