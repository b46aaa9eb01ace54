import { brief, SEED_LIMIT, TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import {
  buildLevel,
  type Game,
  type Input,
  type Level,
  type Outcome,
  playTrial,
  type Skill,
  SKILLS,
  WakaBot,
} from "../../core/waka/mod.ts";
import { readArguments, seedFlag, type Terminal, UsageError, wholeNumber } from "../command.ts";
import { loadLevelFile, onlyFile } from "../files.ts";
import { ProgressBar } from "../progress.ts";

/** A run of games. Each takes the seed after the last one's, for the game and the bot alike. */
export interface Series {
  readonly skill: Skill;
  readonly seed: number;
  readonly games: number;
}

/** One game's outcome, and the thought that went into it. */
interface GameStats extends Outcome {
  readonly steps: number;
  readonly worstSteps: number;
  readonly thinkingMs: number;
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

function play(level: Level, skill: Skill, seed: number): GameStats {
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
): BotReport {
  const played: GameStats[] = [];
  while (played.length < games) {
    played.push(play(level, skill, (seed + played.length) % SEED_LIMIT));
    onPlayed?.(played.length);
  }
  const sum = (of: (game: GameStats) => number | boolean): number =>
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

const MAX_GAMES = 100_000;

const HELP = `Usage: deno task waka bot FILE --games N [--seed S] [--level easy|normal|hard] [--json]

Lets the bot play a config or a map without a screen, and reports how it did.

  --games N    how many games to play (1 to ${MAX_GAMES})
  --seed S     the first game's seed; each later game takes the next (default 0)
  --level L    how well the bot plays (default hard)
  --json       print one JSON object

A flawless game is won without losing a life. A game that is still undecided after ten minutes of play, plus
two seconds for each fruit, is given up.
`;

function skillOf(text = "hard"): Skill {
  const skill = SKILLS.find((skill) => skill === text.toLowerCase());
  if (skill) return skill;
  throw new UsageError(`--level needs easy, normal or hard, not "${brief(text)}".`);
}

function textOf(report: BotReport): string {
  const share = (count: number): string => `${count} (${Number((100 * count / report.games).toFixed(1))}%)`;
  const lines = [
    `Games     ${report.games} on ${report.level}, from seed ${report.seed}`,
    `Wins      ${share(report.wins)}`,
    `Flawless  ${share(report.flawless)}`,
    ...report.gaveUp > 0 ? [`Given up  ${share(report.gaveUp)}, undecided at the time limit`] : [],
    `Score     ${report.meanScore} on average, in ${
      Math.round(report.meanTicks / TICKS_PER_SECOND)
    } s of play`,
    `Thinking  ${report.thinkingMsPerTick} ms and ${report.meanStepsPerTick} steps a tick on average, ` +
    `${report.worstStepsPerTick} steps at most`,
  ];
  return lines.join("\n");
}

/** Runs `waka bot`. */
export function runBot(args: readonly string[], terminal: Terminal): number {
  const flags = readArguments(args, ["games", "seed", "level"], ["json"]);
  if (flags.switches.has("help")) {
    terminal.out(HELP);
    return 0;
  }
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
