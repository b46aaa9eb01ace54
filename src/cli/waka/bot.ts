import { brief, SEED_LIMIT, TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import { buildLevel, type Level, playTrial, type Skill, SKILLS, WakaBot } from "../../core/waka/mod.ts";
import { readArguments, seedFlag, showHelp, type Terminal, UsageError, wholeNumber } from "../command.ts";
import { loadLevelFile, onlyFile } from "../files.ts";
import { ProgressBar } from "../progress.ts";

/** A run of games. Each takes the seed after the last one's, for the game and the bot alike. */
export interface Series {
  readonly skill: Skill;
  readonly seed: number;
  readonly games: number;
}

/** How the bot did in a series: what `waka bot --json` prints. */
export interface BotReport {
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

/** Plays a series, and tells `onPlayed` how many games are done after each. */
export function reportOn(level: Level, series: Series, onPlayed?: (done: number) => void): BotReport {
  const { skill, games } = series;
  const total = { wins: 0, flawless: 0, gaveUp: 0, score: 0, ticks: 0, steps: 0, thinkingMs: 0 };
  let worstSteps = 0;
  for (let played = 0; played < games; played++) {
    const seed = (series.seed + played) % SEED_LIMIT;
    const bot = new WakaBot(level, { skill, seed });
    const timedPress: WakaBot["press"] = (game) => {
      const stepsBefore = bot.steps;
      const began = performance.now();
      const key = bot.press(game);
      total.thinkingMs += performance.now() - began;
      worstSteps = Math.max(worstSteps, bot.steps - stepsBefore);
      return key;
    };
    const { won, livesLost, gaveUp, score, ticks } = playTrial(level, { press: timedPress }, { seed });
    if (won) total.wins++;
    if (won && livesLost === 0) total.flawless++;
    if (gaveUp) total.gaveUp++;
    total.score += score;
    total.ticks += ticks;
    total.steps += bot.steps;
    onPlayed?.(played + 1);
  }
  return {
    games,
    wins: total.wins,
    flawless: total.flawless,
    gaveUp: total.gaveUp,
    level: skill,
    seed: series.seed,
    meanScore: Math.round(total.score / games),
    meanTicks: Math.round(total.ticks / games),
    meanStepsPerTick: Math.round(total.steps / total.ticks),
    worstStepsPerTick: worstSteps,
    thinkingMsPerTick: Number((total.thinkingMs / total.ticks).toPrecision(2)),
  };
}

/** The most games that one command plays. */
export const MAX_GAMES = 100_000;

const HELP = `Usage: deno task waka bot FILE --games N [--seed S] [--level easy|normal|hard] [--json]

Lets the bot play a config or a map without a screen, and reports how it did.

  --games N    how many games to play (1 to ${MAX_GAMES})
  --seed S     the first game's seed; each later game takes the next (default 0)
  --level L    how well the bot plays (default hard)
  --json       print one JSON object

A flawless game is won without losing a life. A game that is still undecided after ten minutes of play, plus
two seconds for each fruit, is given up.
`;

/** Reads `--level`. */
export function skillOf(text = "hard"): Skill {
  const skill = SKILLS.find((skill) => skill === text.toLowerCase());
  if (skill) return skill;
  throw new UsageError(`--level needs easy, normal or hard, not "${brief(text)}".`);
}

function textOf(report: BotReport): string {
  const share = (count: number): string => `${count} (${Number((100 * count / report.games).toFixed(1))}%)`;
  const seconds = Math.round(report.meanTicks / TICKS_PER_SECOND);
  return [
    `Games     ${report.games} on ${report.level}, from seed ${report.seed}`,
    `Wins      ${share(report.wins)}`,
    `Flawless  ${share(report.flawless)}`,
    ...report.gaveUp > 0 ? [`Given up  ${share(report.gaveUp)}, undecided at the time limit`] : [],
    `Score     ${report.meanScore} on average, in ${seconds} s of play`,
    `Thinking  ${report.thinkingMsPerTick} ms and ${report.meanStepsPerTick} steps a tick on average, ` +
    `${report.worstStepsPerTick} steps at most`,
  ].join("\n");
}

/** Runs `waka bot`. */
export function runBot(args: readonly string[], terminal: Terminal): number {
  const flags = readArguments(args, ["games", "seed", "level"], ["json"]);
  if (flags.switches.has("help")) return showHelp(terminal, HELP);
  const path = onlyFile(flags.positionals);
  const games = wholeNumber("--games", flags.values.games, 1, MAX_GAMES);
  const seed = seedFlag(flags) ?? 0;
  const skill = skillOf(flags.values.level);
  const level = buildLevel(loadLevelFile(path, terminal));
  const progress = new ProgressBar(terminal, games);
  progress.show(0);
  const report = reportOn(level, { skill, seed, games }, (done) => progress.show(done));
  terminal.out(`${flags.switches.has("json") ? JSON.stringify(report) : textOf(report)}\n`);
  return 0;
}
