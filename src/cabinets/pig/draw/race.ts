import { GOAL } from "../../../core/pig/mod.ts";
import { clamp } from "../../../core/shared/mod.ts";
import { COLOUR, MARGIN, type Painter } from "../../../engine/draw/mod.ts";
import { INNER_WIDTH, paintFelt, paintPig, percentOf, PIG_COLOUR } from "./art.ts";

/** One player in the race. */
export interface Lane {
  readonly name: string;
  /** What kind of bot it is, or nothing for a person. */
  readonly kind: string;
  readonly score: number;
  /** The turn's total, or null when it is someone else's turn. */
  readonly atRisk: number | null;
  /** The chance of winning, while the coach is on. */
  readonly chance?: number;
}

const TOP = 40;
const HEIGHT = 264;
const RIGHT_EDGE = MARGIN + INNER_WIDTH;
const LEFT = MARGIN + 28;
const RIGHT = RIGHT_EDGE - 10;
const STRIPE = 6;

/** Banked points are solid and those at risk are striped, with the pig at their head. */
function paintTrack(painter: Painter, { score, atRisk }: Lane, top: number, height: number): void {
  const square = height / (height > 16 ? 4 : 2);
  const finish = RIGHT - 2 * square;
  const xOf = (points: number): number => LEFT + (finish - LEFT) * Math.min(1, points / GOAL);
  const banked = xOf(score);
  const head = xOf(score + (atRisk ?? 0));
  painter.rect(LEFT, top, RIGHT - LEFT, height, atRisk === null ? PIG_COLOUR.felt : COLOUR.black);
  for (let points = 10; points < GOAL; points += 10) {
    painter.rect(xOf(points), top, painter.pixel, height, PIG_COLOUR.edge);
  }
  for (let row = 0; row * square < height - 1; row++) {
    painter.rect(finish + (row % 2) * square, top + row * square, square, square, COLOUR.white);
  }
  painter.rect(LEFT, top, banked - LEFT, height, COLOUR.green);
  for (let x = banked + 2; x < head; x += STRIPE) {
    painter.rect(x, top, Math.min(STRIPE - 2, head - x), height, COLOUR.pink);
  }
  const size = Math.max(11, height);
  const pigX = Math.min(head + size / 2, finish);
  painter.sprite("disc", pigX, top + height / 2, 1.1 * size, PIG_COLOUR.background);
  paintPig(painter, pigX, top + height / 2, size);
}

function paintLane(painter: Painter, lane: Lane, top: number, height: number): void {
  const { name, kind, score, atRisk, chance } = lane;
  const size = clamp(2 * Math.round(height / 10), 12, 20);
  const track = Math.min(40, 0.45 * height - 6);
  const gap = height / 14;
  const y = top + (height - track - gap) / 2;
  const nameWidth = Math.min(160, size * [...name].length);
  if (atRisk !== null) {
    paintFelt(painter, top, height, COLOUR.pink);
    painter.sprite("arrow", MARGIN + 14, y, size, COLOUR.pink);
  }
  const colour = atRisk === null ? COLOUR.white : COLOUR.pink;
  painter.text(name, LEFT, y, { size, align: "left", maxWidth: 160, colour });
  painter.text(kind, LEFT + nameWidth + 10, y, { size: 10, align: "left", colour: COLOUR.grey });
  painter.text(`${score}`, RIGHT, y, { size, align: "right", colour: COLOUR.green });
  if (chance !== undefined) {
    painter.text(percentOf(chance), RIGHT - 68, y, { size: 12, align: "right", colour: COLOUR.waka });
  }
  paintTrack(painter, lane, y + size / 2 + gap, track);
}

/** Paints the race to 100. The lane whose turn it is has a frame and an arrow. */
export function paintRace(painter: Painter, lanes: readonly Lane[]): void {
  const height = HEIGHT / lanes.length;
  painter.text("PIG", MARGIN, 21, { size: 20, align: "left", colour: COLOUR.pink });
  painter.text(`FIRST TO ${GOAL}`, RIGHT_EDGE, 21, { size: 12, align: "right", colour: COLOUR.green });
  lanes.forEach((lane, seat) => paintLane(painter, lane, TOP + seat * height, height));
}
