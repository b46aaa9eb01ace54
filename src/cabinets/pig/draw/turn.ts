import type { Choice, Move } from "../../../core/pig/mod.ts";
import { COLOUR, MARGIN, MIDDLE, type Painter } from "../../../engine/draw/mod.ts";
import { INNER_WIDTH, paintDie, paintFelt, PIG_COLOUR } from "./art.ts";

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

const TOP = 312;
const DIE_X = 104;
const DIE_Y = TOP + 100;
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
  paintFelt(painter, TOP, 164);
  painter.text(heading, MIDDLE, TOP + 22, { maxWidth: INNER_WIDTH - 24 });
  paintDie(painter, face, DIE_X, dieY, tumble > 0 ? 76 : 96, tumble * tumble / 160);
  if (face === 0) painter.text("?", DIE_X, dieY, { size: 40, colour: PIG_COLOUR.rose });
  painter.text(label, TOTAL_X, TOP + 56, { size: 14, colour });
  painter.text(points, TOTAL_X, TOP + 96, { size: 48, colour });
  faces.slice(-MAX_SMALL_DICE).forEach((small, at, { length }) =>
    paintDie(painter, small, TOTAL_X + 28 * (at - (length - 1) / 2), TOP + 141, 24)
  );
}

/** Paints a line of advice under the turn. */
export function paintTip(painter: Painter, text: string, colour: number = COLOUR.grey): void {
  painter.text(text, MIDDLE, CHOICES_TOP - 18, { size: 12, colour });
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
