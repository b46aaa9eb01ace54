import { SEED_LIMIT } from "../../core/shared/mod.ts";
import {
  type Game,
  type Input,
  type Level,
  type Outcome,
  playTrial,
  type Skill,
  WakaBot,
} from "../../core/waka/mod.ts";

/** A run of games. Each takes the seed after the last one's, for the game and the bot alike. */
export interface Series {
  readonly skill: Skill;
  readonly seed: number;
  readonly games: number;
}

/** One game's outcome, and the thought that went into it. */
interface Played extends Outcome {
  readonly steps: number;
  readonly worstSteps: number;
  readonly thinkingMs: number;
}

/** How the bot did in a series: what `waka bot --json` prints. */
export interface Report {
  readonly games: number;
  readonly wins: number;
  readonly flawless: number;
  readonly gaveUp: number;
  readonly level: Skill;
  readonly seed: number;
  readonly meanScore: number;
  readonly meanTicks: number;
  readonly meanStepsPerTick: number;
  readonly worstStepsPerTick: number;
  readonly thinkingMsPerTick: number;
}

function play(level: Level, skill: Skill, seed: number): Played {
  const bot = new WakaBot(level, { skill, seed });
  let worstSteps = 0;
  let thinkingMs = 0;
  const press = (game: Game): Input => {
    const stepsBefore = bot.steps;
    const began = performance.now();
    const key = bot.press(game);
    thinkingMs += performance.now() - began;
    worstSteps = Math.max(worstSteps, bot.steps - stepsBefore);
    return key;
  };
  return { ...playTrial(level, { press }, { seed }), steps: bot.steps, worstSteps, thinkingMs };
}

/** Plays a series, and tells `onPlayed` how many games are done after each. */
export function reportOn(
  level: Level,
  { skill, seed, games }: Series,
  onPlayed?: (done: number) => void,
): Report {
  const played: Played[] = [];
  while (played.length < games) {
    played.push(play(level, skill, (seed + played.length) % SEED_LIMIT));
    onPlayed?.(played.length);
  }
  const sum = (of: (game: Played) => number | boolean): number =>
    played.reduce((total, game) => total + Number(of(game)), 0);
  const ticks = sum((game) => game.ticks);
  return {
    games,
    wins: sum((game) => game.won),
    flawless: sum((game) => game.won && game.livesLost === 0),
    gaveUp: sum((game) => game.gaveUp),
    level: skill,
    seed,
    meanScore: Math.round(sum((game) => game.score) / games),
    meanTicks: Math.round(ticks / games),
    meanStepsPerTick: Math.round(sum((game) => game.steps) / ticks),
    worstStepsPerTick: played.reduce((worst, game) => Math.max(worst, game.worstSteps), 0),
    thinkingMsPerTick: Number((sum((game) => game.thinkingMs) / ticks).toPrecision(2)),
  };
}
