import { type Choice, isBreather, type RunGame, twistOf, TWISTS } from "../../../core/waka/mod.ts";
import { COLOUR, MIDDLE, paintDie, type Painter, paintPanel, SCREEN } from "../../../engine/draw/mod.ts";
import { RUN_COLOUR, wallColourOf } from "./theme.ts";

/** How long the die is in the air. It then lies still for the rest of the phase `rolling`. */
export const TUMBLE_TICKS = 36;

const CARD = { top: 222, width: 196, height: 170, gap: 12 };
const FACES = [1, 2, 3, 4, 5, 6];

function cardLeft(choice: Choice): number {
  return choice === "hold" ? MIDDLE - CARD.gap / 2 - CARD.width : MIDDLE + CARD.gap / 2;
}

/** The choice whose card is at a point of the screen, if any. */
export function choiceAt(x: number, y: number): Choice | null {
  if (y < CARD.top || y > CARD.top + CARD.height) return null;
  return x < MIDDLE ? "hold" : "roll";
}

function paintCard(painter: Painter, choice: Choice, lines: readonly string[], marked: boolean): void {
  const left = cardLeft(choice);
  const x = left + CARD.width / 2;
  const colour = RUN_COLOUR[choice];
  painter.rect(left, CARD.top, CARD.width, CARD.height, COLOUR.panel);
  if (marked) painter.rect(left, CARD.top, CARD.width, 56, colour);
  painter.frame(left, CARD.top, CARD.width, CARD.height, colour, marked ? 4 : 2);
  painter.text(choice.toUpperCase(), x, CARD.top + 30, { size: 28, colour: marked ? COLOUR.black : colour });
  lines.forEach((line, at) => {
    const style = at < 2
      ? { size: 14, colour: at === 1 ? colour : COLOUR.white }
      : { size: 10, colour: COLOUR.grey };
    painter.text(line, x, CARD.top + [78, 100, 130, 147][at], { ...style, maxWidth: CARD.width - 16 });
  });
}

/** Paints what each face of the die brings. Once it has `landed`, the others are dimmed. */
function paintFaces(painter: Painter, landed: number | null): void {
  for (const face of FACES) {
    const x = 40 + 208 * ((face - 1) % 2);
    const y = 452 + 30 * ((face - 1) >> 1);
    const colour = landed === null ? COLOUR.grey : landed === face ? COLOUR.white : COLOUR.dim;
    paintDie(painter, face, x, y, 22);
    painter.text(TWISTS[twistOf(face)].name, x + 20, y, { size: 12, align: "left", colour });
  }
}

function paintThrow(painter: Painter, die: number, ticksLeft: number): void {
  const { name, card } = TWISTS[twistOf(die)];
  paintPanel(painter, CARD.top, 2 * CARD.width + CARD.gap, CARD.height, RUN_COLOUR.roll);
  const face = 1 + (die - 1 + Math.ceil(ticksLeft / 6)) % FACES.length;
  const hop = Math.abs(Math.sin(ticksLeft / 4)) * ticksLeft / 2;
  paintDie(painter, face, MIDDLE, CARD.top + 56 - hop, 72, ticksLeft ** 2 / 160);
  if (ticksLeft > 0) return;
  painter.text(name, MIDDLE, CARD.top + 120, { size: 24, colour: RUN_COLOUR.roll });
  painter.text(card, MIDDLE, CARD.top + 148, { size: 14 });
}

/** What the screen between two stages shows besides the state. */
export interface ChoiceView {
  /** The pot as it has been counted so far. */
  readonly pot: number;
  /** The card that the stick is on. */
  readonly marked: Choice | null;
  /** Whether the die lands without a tumble. */
  readonly still: boolean;
}

/** Paints the screen between two stages: the pot, and the two choices or what came of one. */
export function paintChoice(painter: Painter, { run, phase, phaseAge }: RunGame, view: ChoiceView): void {
  painter.rect(0, 48, SCREEN.width, SCREEN.height - 80, COLOUR.black, 0.9);
  painter.text(`STAGE ${run.stage} CLEAR`, MIDDLE, 96, { size: 24, colour: wallColourOf(run.stage) });
  painter.text("IN THE POT", MIDDLE, 144, { size: 12, colour: COLOUR.grey });
  painter.text(`${view.pot}`, MIDDLE, 180, { size: 40, colour: RUN_COLOUR.pot });
  if (phase === "holding") {
    paintPanel(painter, CARD.top, 2 * CARD.width + CARD.gap, CARD.height, RUN_COLOUR.hold);
    return painter.text("BANKED", MIDDLE, CARD.top + CARD.height / 2, { size: 40, colour: RUN_COLOUR.hold });
  }
  const ticksLeft = view.still ? 0 : Math.max(0, TUMBLE_TICKS - phaseAge);
  const die = phase === "rolling" ? run.die : null;
  if (die !== null) paintThrow(painter, die, ticksLeft);
  else {
    paintCard(
      painter,
      "hold",
      ["BANK", `${run.pot}`, "A PLAIN STAGE", `BONUS STAYS x${run.multiplier}`],
      view.marked === "hold",
    );
    const offer = ["NEXT BONUS", `x${run.multiplier + 1}`, "THE DIE PICKS", "A TWIST"];
    paintCard(painter, "roll", offer, view.marked === "roll");
  }
  painter.text("A CATCH TAKES THE POT AND MULTIPLIER", MIDDLE, 414, { size: 11 });
  paintFaces(painter, ticksLeft === 0 ? die : null);
}

/** Paints a stage's number and its twist's card, above the ghosts' starts. */
export function paintStageCard(painter: Painter, { run }: RunGame): void {
  const twist = run.twist && TWISTS[run.twist];
  const line = twist?.card ?? (isBreather(run.stage) ? "A BREATHER: LONG FRIGHTS" : null);
  const colour = twist ? RUN_COLOUR.roll : wallColourOf(run.stage);
  paintPanel(painter, 92, line ? 400 : 240, line ? 84 : 56, colour);
  const title = twist?.name ?? `STAGE ${run.stage}`;
  painter.text(title, MIDDLE + (twist ? 20 : 0), 121, { size: 24, colour });
  if (run.die !== null) paintDie(painter, run.die, MIDDLE - 12 * title.length - 6, 120, 30);
  painter.text(line ?? "", MIDDLE, 154, { size: 14 });
}

/** Paints a short notice while nothing moves, in the half of the maze that Waka is not in. */
export function paintNotice(
  painter: Painter,
  game: RunGame,
  title: string,
  figure: string,
  colour: number,
): void {
  const top = game.players[0].y < SCREEN.height / 2 ? 400 : 92;
  paintPanel(painter, top, 300, 84, colour);
  painter.text(title, MIDDLE, top + 24, { size: 14, maxWidth: 280 });
  painter.text(figure, MIDDLE, top + 56, { size: 24, colour });
}
