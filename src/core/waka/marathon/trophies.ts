import type { TrophyId } from "../../shared/mod.ts";
import type { RunGame } from "../game.ts";
import { ghostEatingTrophies } from "../trophies.ts";

const HIGH_MULTIPLIER = 3;
const FAR_STAGE = 10;

/** The trophies that the tick which made this state of a player's run has earned. A stage counts as a maze. */
export function runTrophies(game: RunGame): TrophyId[] {
  const earned = ghostEatingTrophies(game, ["player"]);
  for (const event of game.events) {
    if (event.type === "stageCleared") {
      earned.push("clear-maze");
      if (event.catches === 0) earned.push("no-life-lost");
      if (game.run.multiplier >= HIGH_MULTIPLIER) earned.push("run-triple-bonus");
    } else if (event.type === "stageStarted" && event.stage >= FAR_STAGE) earned.push("run-stage-10");
    // Only a daily run can be won.
    else if (event.type === "phase" && event.phase === "won") earned.push("run-daily");
  }
  return earned;
}
