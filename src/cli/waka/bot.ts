import { SEED_LIMIT } from "../../random/random.ts";
import { type Skill, SKILLS, WakaBot } from "../../waka/bot/bot.ts";
import { type Outcome, playTrial } from "../../waka/bot/trial.ts";
import { brief } from "../../waka/files/printable.ts";
import type { Game, Input } from "../../waka/game.ts";
import { buildLevel, type Level } from "../../waka/level.ts";
import { TICKS_PER_SECOND } from "../../waka/settings.ts";
import { readArguments, seedFlag, type Terminal, UsageError, wholeNumber } from "../command.ts";
import { loadLevelFile } from "../level_file.ts";
import { ProgressBar } from "../progress.ts";
import { onlyFile } from "../user_file.ts";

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

/** One game's outcome, and the thought that went into it. */
interface Played extends Outcome {
  readonly steps: number;
  readonly worstSteps: number;
  readonly thinkingMs: number;
}

/** What `--json` prints. */
interface Report {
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

function skillOf(text = "hard"): Skill {
  const skill = SKILLS.find((skill) => skill === text.toLowerCase());
  if (skill) return skill;
  throw new UsageError(`--level needs easy, normal or hard, not "${brief(text)}".`);
}

function play(level: Level, skill: Skill, seed: number): Played {
  const bot = new WakaBot(level, { skill, seed });
  let [worstSteps, thinkingMs] = [0, 0];
  const press = (game: Game): Input => {
    const [stepsBefore, began] = [bot.steps, performance.now()];
    const key = bot.press(game);
    thinkingMs += performance.now() - began;
    worstSteps = Math.max(worstSteps, bot.steps - stepsBefore);
    return key;
  };
  return { ...playTrial(level, { press }, { seed }), steps: bot.steps, worstSteps, thinkingMs };
}

function reportOn(played: readonly Played[], level: Skill, seed: number): Report {
  const sum = (of: (game: Played) => number | boolean): number =>
    played.reduce((total, game) => total + Number(of(game)), 0);
  const ticks = sum((game) => game.ticks);
  return {
    games: played.length,
    wins: sum((game) => game.won),
    flawless: sum((game) => game.won && game.livesLost === 0),
    gaveUp: sum((game) => game.gaveUp),
    level,
    seed,
    meanScore: Math.round(sum((game) => game.score) / played.length),
    meanTicks: Math.round(ticks / played.length),
    meanStepsPerTick: Math.round(sum((game) => game.steps) / ticks),
    worstStepsPerTick: played.reduce((worst, game) => Math.max(worst, game.worstSteps), 0),
    thinkingMsPerTick: Number((sum((game) => game.thinkingMs) / ticks).toPrecision(2)),
  };
}

function textOf(report: Report): string {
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
export function run(args: readonly string[], terminal: Terminal): number {
  const flags = readArguments(args, ["games", "seed", "level"], ["json"]);
  if (flags.switches.has("help")) {
    terminal.out(HELP);
    return 0;
  }
  const path = onlyFile(flags.positionals);
  const games = wholeNumber("--games", flags.values.games, 1, MAX_GAMES);
  const [seed, skill] = [seedFlag(flags) ?? 0, skillOf(flags.values.level)];
  const level = buildLevel(loadLevelFile(path, terminal));
  const progress = new ProgressBar(terminal, games);
  const played = Array.from({ length: games }, (_, done) => {
    progress.show(done);
    return play(level, skill, (seed + done) % SEED_LIMIT);
  });
  progress.show(games);
  const report = reportOn(played, skill, seed);
  terminal.out(`${flags.switches.has("json") ? JSON.stringify(report) : textOf(report)}\n`);
  return 0;
}
