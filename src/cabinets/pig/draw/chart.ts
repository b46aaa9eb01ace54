import { leadingRivalScore, type Mistake } from "../../../core/pig/mod.ts";
import { COLOUR, MARGIN, MIDDLE, type Painter } from "../../../engine/draw/mod.ts";
import { INNER_WIDTH, paintFelt, PIG_COLOUR } from "./theme.ts";

/** One player's game, looked back on. */
export interface ChartData {
  readonly name: string;
  /** The chance of winning before every move, and after the last. */
  readonly chances: readonly number[];
  /** An even share of the chances: above it the player is ahead. */
  readonly evenChance: number;
  /** The costliest decisions, worst first. */
  readonly mistakes: readonly Mistake[];
}

const PLOT = { left: 64, top: 172, width: 356, height: 156 };
const LIST_TOP = 396;

/** A mistake as what was done and should have been, the score at the time, and its cost. */
export function mistakeWords({ view, best, cost }: Mistake): [action: string, when: string, cost: string] {
  return [
    `${best === "hold" ? "ROLLED" : "HELD"} ON ${view.turnTotal}`,
    `SCORE ${view.scores[view.seat]}-${leadingRivalScore(view)}: BETTER TO ${best.toUpperCase()}`,
    cost < 0.001 ? "<0.1%" : `-${(100 * cost).toFixed(1)}%`,
  ];
}

function paintMark(painter: Painter, rank: number, x: number, y: number): void {
  painter.sprite("disc", x, y, 20, COLOUR.waka);
  painter.text(`${rank + 1}`, x, y, { size: 12, colour: PIG_COLOUR.background });
}

function paintPlot(painter: Painter, { chances, evenChance, mistakes }: ChartData): void {
  const { left, top, width, height } = PLOT;
  const xOf = (move: number): number => left + width * move / (chances.length - 1);
  const yOf = (chance: number): number => top + height * (1 - chance);
  for (const level of [0, 0.5, 1]) {
    painter.rect(left, yOf(level), width, painter.pixel, PIG_COLOUR.edge);
    painter.text(`${100 * level}%`, left - 4, yOf(level), { size: 10, align: "right", colour: COLOUR.grey });
  }
  for (let x = 0; x < width; x++) {
    const move = (chances.length - 1) * x / width;
    const [before, after] = chances.slice(Math.floor(move));
    const chance = before + (after - before) * (move % 1);
    const colour = chance > evenChance ? 0x2fae57 : PIG_COLOUR.rose;
    const lead = height * Math.abs(chance - evenChance);
    painter.rect(left + x, yOf(Math.max(chance, evenChance)), 1, lead, colour, 0.85);
  }
  chances.slice(1).forEach((chance, move) =>
    painter.line(xOf(move), yOf(chances[move]), xOf(move + 1), yOf(chance), COLOUR.white, 2)
  );
  // Each rank has a height of its own, so that the marks of neighbouring moves do not hide each other.
  for (let rank = mistakes.length - 1; rank >= 0; rank--) {
    const { move } = mistakes[rank];
    const x = xOf(move);
    const y = yOf(chances[move]);
    const markY = y + (chances[move] > 0.5 ? 1 : -1) * (24 + 21 * rank);
    painter.line(x, y, x, markY, COLOUR.waka);
    paintMark(painter, rank, x, markY);
  }
}

/** Paints a chart of a player's chance over time, and under it their costliest decisions. */
export function paintChart(painter: Painter, chart: ChartData): void {
  const { name, mistakes } = chart;
  paintFelt(painter, 128, 218);
  painter.text(`${name}: CHANCE TO WIN`, MIDDLE, 149, { size: 12, maxWidth: 350 });
  painter.sprite("arrow", MARGIN + 20, 149, 14, COLOUR.pink, 1, Math.PI);
  painter.sprite("arrow", MARGIN + INNER_WIDTH - 20, 149, 14, COLOUR.pink);
  paintPlot(painter, chart);
  painter.text("COSTLIEST DECISIONS", MIDDLE, LIST_TOP - 28, { size: 12, colour: COLOUR.waka });
  if (mistakes.length === 0) {
    painter.text("NONE. FLAWLESS PLAY!", MIDDLE, LIST_TOP + 44, { colour: COLOUR.green });
  }
  mistakes.forEach((mistake, rank) => {
    const y = LIST_TOP + 42 * rank;
    const [action, when, cost] = mistakeWords(mistake);
    paintMark(painter, rank, MARGIN + 14, y + 8);
    painter.text(action, 48, y, { size: 14, align: "left" });
    painter.text(when, 48, y + 18, { size: 10, align: "left", colour: COLOUR.grey });
    painter.text(cost, MARGIN + INNER_WIDTH, y + 8, { size: 14, align: "right", colour: COLOUR.pink });
  });
}
