import { isOver, type RunGame, twistOf, TWISTS } from "../../core/waka/mod.ts";
import type { Dataset } from "../../engine/scenes/mod.ts";
import { datasetOf, speechOf, standingOf } from "../maze/mod.ts";

/** A run's `data-` attributes. */
export function runDatasetOf(game: RunGame): Dataset {
  const { stage, pot, multiplier, twist } = game.run;
  return { ...datasetOf(game), stage, pot, multiplier, twist: twist ?? "" };
}

/** The exact stage, score, lives and pot, in words. */
export function runStandingOf(game: RunGame): string {
  return `Stage ${game.run.stage}. ${standingOf(game)} Pot ${game.run.pot}.`;
}

function twistInWords(die: number | null): string {
  if (die === null) return "";
  const { name, card } = TWISTS[twistOf(die)];
  return ` Twist: ${name.toLowerCase()}, ${card.toLowerCase()}.`;
}

/** A run in words, which change only now and then. */
export function runSpeechOf(game: RunGame): string {
  const { phase, run: { stage, pot, multiplier, die } } = game;
  if (isOver(game)) return `${speechOf(game)} Stage ${stage}.`;
  if (phase === "ready") return `Ready. ${runStandingOf(game)}${twistInWords(die)}`;
  if (phase === "cleared") return `Stage ${stage} clear.`;
  if (phase === "holding") return `Banked. ${standingOf(game)}`;
  if (phase === "rolling") return `You rolled ${die}.`;
  if (phase !== "choosing") return speechOf(game);
  return `Hold to bank ${pot}, or roll for a twist and ${
    multiplier + 1
  } times the next bonus. A catch empties the pot.`;
}
