// How the hard bot does in the kinds of maze that it finds hardest.
import { times } from "../../src/core/shared/mod.ts";
import { buildLevel, playTrial, WakaBot } from "../../src/core/waka/mod.ts";
import type { Figure } from "./figure.ts";
import { MAZE_FAMILIES } from "./maze_families.ts";

const GAMES = 60;
/** The bot was tuned on seeds below this. A seed picks the maze, the game and the bot's own choices. */
const FIRST_SEED = 10_000;

/** Measures the bot in each family. */
export function measure(): Figure[] {
  return Object.entries(MAZE_FAMILIES).flatMap(([family, mazeOf]) => {
    const total = { lost: 0, flawless: 0, lives: 0, steps: 0, ticks: 0 };
    for (const seed of times(GAMES, (game) => FIRST_SEED + game)) {
      const level = buildLevel(mazeOf(seed));
      const bot = new WakaBot(level, { seed });
      const { won, livesLost, ticks } = playTrial(level, bot, { seed });
      if (!won) total.lost++;
      if (won && livesLost === 0) total.flawless++;
      total.lives += livesLost;
      total.steps += bot.steps;
      total.ticks += ticks;
    }
    return [
      { name: `${family}: games lost or given up`, value: total.lost, unit: `of ${GAMES}` },
      { name: `${family}: lives lost`, value: total.lives, unit: "lives" },
      { name: `${family}: flawless wins`, value: total.flawless, unit: `of ${GAMES}` },
      { name: `${family}: mean effort`, value: total.steps / total.ticks, unit: "steps a tick" },
    ];
  });
}
