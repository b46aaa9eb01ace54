import { type Choice, GOAL, type Move } from "../../../core/pig/mod.ts";
import { clamp } from "../../../core/shared/mod.ts";
import { COLOUR, MARGIN, MIDDLE, paintDie, type Painter } from "../../../engine/draw/mod.ts";
import { INNER_WIDTH, paintFelt, paintPig, percentOf, PIG_COLOUR } from "./theme.ts";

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

const RACE_TOP = 40;
const RACE_HEIGHT = 264;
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
  const height = RACE_HEIGHT / lanes.length;
  painter.text("PIG", MARGIN, 21, { size: 20, align: "left", colour: COLOUR.pink });
  painter.text(`FIRST TO ${GOAL}`, RIGHT_EDGE, 21, { size: 12, align: "right", colour: COLOUR.green });
  lanes.forEach((lane, seat) => paintLane(painter, lane, RACE_TOP + seat * height, height));
}

/** A turn, as far as it may be seen. */
export interface Turn {
  readonly heading: string;
  /** Its moves that have landed. */
  readonly moves: readonly Move[];
  /** The ticks until the die lands: 0 while it lies still. */
  readonly tumble: number;
}

/** The y below which a tap is on one of the two choices. */
export const CHOICES_TOP = 512;

const TURN_TOP = 312;
const DIE_X = 104;
const DIE_Y = TURN_TOP + 100;
const TOTAL_X = 304;
const MAX_SMALL_DICE = 8;
const CHOICE_WIDTH = INNER_WIDTH / 2 - 6;

function totalOf(move: Move | undefined): [label: string, points: string, colour: number] {
  if (move?.type === "hold") return ["BANKED", `+${move.before.turnTotal}`, COLOUR.green];
  if (move?.type === "bust") return ["BUST!", `${-move.before.turnTotal}`, PIG_COLOUR.bust];
  return ["AT RISK", `${move?.after.turnTotal ?? 0}`, COLOUR.pink];
}

/** Paints whose turn it is, the die, the turn's total and the rolls that made it. */
export function paintTurn(painter: Painter, { heading, moves, tumble }: Turn): void {
  const faces = moves.flatMap(({ face }) => face ?? []);
  const face = tumble > 0 ? 0 : faces.at(-1) ?? 0;
  const [label, points, colour] = totalOf(moves.at(-1));
  const dieY = DIE_Y - Math.abs(Math.sin(tumble / 4)) * tumble / 4;
  paintFelt(painter, TURN_TOP, 164);
  painter.text(heading, MIDDLE, TURN_TOP + 22, { maxWidth: INNER_WIDTH - 24 });
  paintDie(painter, face, DIE_X, dieY, tumble > 0 ? 76 : 96, tumble * tumble / 160);
  if (face === 0) painter.text("?", DIE_X, dieY, { size: 40, colour: PIG_COLOUR.rose });
  painter.text(label, TOTAL_X, TURN_TOP + 56, { size: 14, colour });
  painter.text(points, TOTAL_X, TURN_TOP + 96, { size: 48, colour });
  faces.slice(-MAX_SMALL_DICE).forEach((small, at, { length }) =>
    paintDie(painter, small, TOTAL_X + 28 * (at - (length - 1) / 2), TURN_TOP + 141, 24)
  );
}

/** Paints ROLL or HOLD as a button, with how to press it. With a null prompt it is unlit. */
export function paintChoice(painter: Painter, choice: Choice, prompt: string | null, advised: boolean): void {
  const left = choice === "roll" ? MARGIN : MIDDLE + 6;
  const x = left + CHOICE_WIDTH / 2;
  const lit = prompt !== null;
  const colour = lit ? PIG_COLOUR.background : PIG_COLOUR.edge;
  const face = choice === "roll" ? COLOUR.pink : COLOUR.green;
  painter.rect(left, CHOICES_TOP, CHOICE_WIDTH, 52, lit ? face : PIG_COLOUR.felt);
  painter.text(choice.toUpperCase(), x, CHOICES_TOP + (lit ? 19 : 26), { size: 20, colour });
  painter.text(prompt ?? "", x, CHOICES_TOP + 41, { size: 10, colour, maxWidth: CHOICE_WIDTH });
  if (!advised) return;
  painter.sprite("arrow", x - 66, CHOICES_TOP + 19, 20, colour);
  painter.sprite("arrow", x + 66, CHOICES_TOP + 19, 20, colour, 1, Math.PI);
}
