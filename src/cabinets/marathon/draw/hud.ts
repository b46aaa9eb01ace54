import { DAILY_STAGES, type RunGame, type RunOptions, teamScore, TWISTS } from "../../../core/waka/mod.ts";
import { COLOUR, MIDDLE, type Painter } from "../../../engine/draw/mod.ts";
import { paintCounter, paintFoot } from "../../maze/mod.ts";
import { paintBonusItem } from "./bonus_items.ts";
import { RUN_COLOUR, wallColourOf } from "./theme.ts";

/** A few words that stand under the maze for a moment. */
export interface Cue {
  readonly text: string;
  readonly colour: number;
}

/** What the HUD shows besides the state. The score and the pot are as they have been counted so far. */
export interface HudView {
  readonly options: RunOptions;
  readonly score: number;
  readonly pot: number;
  readonly best?: number;
  readonly cue?: Cue;
}

/** Paints the score, the stage and the pot along the top, and the lives and the best score along the bottom. */
export function paintRunHud(painter: Painter, { run, lives }: RunGame, view: HudView): void {
  const { options, best, cue } = view;
  paintCounter(painter, "SCORE", view.score, "left", COLOUR.waka);
  paintCounter(painter, "POT", view.pot, "right", RUN_COLOUR.pot);
  // A badge such as REWIND may stand between these two lines.
  const stage = `STAGE ${run.stage}${options.date ? `/${DAILY_STAGES}` : ""}`;
  painter.text(stage, MIDDLE, 8, { size: 12, colour: wallColourOf(run.stage) });
  if (cue) painter.text(cue.text, MIDDLE, 39, { size: 12, colour: cue.colour, maxWidth: 200 });
  else if (run.twist) painter.text(TWISTS[run.twist].name, MIDDLE, 39, { size: 12, colour: RUN_COLOUR.roll });
  const multiplier = run.multiplier > 1 ? `BONUS x${run.multiplier}   ` : "";
  paintFoot(painter, lives, best === undefined ? "" : `${multiplier}BEST ${best}`);
}

/** Paints how a run ended, with the bonus item of each of its last stages. The lower third stays free. */
export function paintRunResult(painter: Painter, game: RunGame, { date }: RunOptions): void {
  const { stage } = game.run;
  const won = game.phase === "won";
  painter.text(date ? `DAILY RUN ${date}` : "MARATHON", MIDDLE, 84, { size: 14, colour: COLOUR.grey });
  painter.text(won ? "YOU WIN" : "GAME OVER", MIDDLE, 140, { size: 40 });
  const reached = won ? `ALL ${stage} STAGES CLEARED` : `YOU REACHED STAGE ${stage}`;
  painter.text(reached, MIDDLE, 196, { size: 14, colour: wallColourOf(stage) });
  const shown = Math.min(stage, 10);
  for (let at = 0; at < shown; at++) {
    paintBonusItem(painter, stage - shown + 1 + at, MIDDLE + 40 * (at - (shown - 1) / 2), 238, 1.25);
  }
  painter.text(`SCORE ${teamScore(game)}`, MIDDLE, 296, { size: 24 });
}
