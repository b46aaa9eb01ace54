import { type Game, isOver, teamScore } from "../../core/waka/mod.ts";
import type { Dataset } from "../../engine/scenes/mod.ts";

const SPOKEN_SCORE_STEP = 500;

/** The score that the people at the cabinet are playing for. */
export function scoreOf(game: Game): number {
  return game.haunt?.score ?? teamScore(game);
}

/** Whether the people at the cabinet have won. The ghost player wins when Waka loses. */
export function isVictory(game: Game): boolean {
  return game.phase === (game.haunt ? "lost" : "won");
}

/** A game's `data-` attributes. The phase and score are those of the people at the cabinet. */
export function datasetOf(game: Game): Dataset {
  const phase = isOver(game) ? (isVictory(game) ? "won" : "lost") : game.phase;
  return { phase, score: scoreOf(game), lives: game.lives };
}

/** The exact score and lives, in words. */
export function standingOf(game: Game): string {
  const lives = `${game.lives} ${game.lives === 1 ? "life" : "lives"}`;
  return `Score ${scoreOf(game)}. ${game.haunt ? "Waka has " : ""}${lives}.`;
}

/** A fraction in words, in steps few enough for a screen reader to keep up. */
export function progressOf(fraction: number): string {
  return `${20 * Math.floor(5 * fraction)} percent.`;
}

/** A game in words. In play they change only now and then, so that a screen reader can keep up. */
export function speechOf(game: Game): string {
  if (isOver(game)) return `${isVictory(game) ? "You win" : "Game over"}. Score ${scoreOf(game)}.`;
  if (game.phase !== "playing") return `${game.phase === "ready" ? "Ready" : "Caught"}. ${standingOf(game)}`;
  const passed = scoreOf(game) - (scoreOf(game) % SPOKEN_SCORE_STEP);
  return game.frightTicks > 0 ? "The ghosts are frightened." : passed > 0 ? `Score past ${passed}.` : "Go.";
}
