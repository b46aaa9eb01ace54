import { brief, isDate } from "../../core/shared/mod.ts";
import {
  dailyRun,
  type Game,
  MarathonBot,
  playbackOf,
  playRun,
  type RunOptions,
  RunRecording,
  type RunReplay,
  type Skill,
  teamScore,
} from "../../core/waka/mod.ts";
import { type Fault, FaultLog } from "../bots/fault_log.ts";
import { botFlags } from "../bots/flags.ts";
import { ModuleBot } from "../bots/module_bot.ts";
import type { BotGame } from "../bots/own_bot.ts";
import { MOVE_MS_HELP } from "../bots/time_limit.ts";
import { readArguments, seedFlag, showHelp, type Terminal, UsageError, wholeNumber } from "../command.ts";
import { ProgressBar } from "../progress.ts";
import { ReplayFolder } from "./replay_folder.ts";
import { MAX_GAMES, seedsOf, type Series, skillOf } from "./series.ts";

const HELP = `Usage: deno task waka marathon [--level L | --bot MODULE] [--games N] [OPTIONS]

Lets our bot or yours play Marathon without a screen, and reports how far it got.

  --level L      how well our bot plays: easy, normal or hard (default hard)
  --bot MODULE   your bot, as a default export: (level, { seed }) => ({ press(game) }); it is called anew
                 for each stage, and holds unless it has choose(run), which gives "hold" or "roll"
  --move-ms N    ${MOVE_MS_HELP}
  --games N      how many runs to play (1 to ${MAX_GAMES}; default 1)
  --seed S       the first run's seed; each later run takes the next (default 0)
  --date D       play the daily run of a date such as 2031-04-09; the seed then varies only the bot
  --replays DIR  make DIR, and write one replay file a run there
  --json         print one JSON object, with each run's last stage and score

A run that is still going after three hours of play is stopped there. A bot that throws, hangs, exits or
makes a bad move ends its run.
`;

/** What `waka marathon --json` prints. It has either `level`, or `bot` and `faults`. */
interface MarathonReport {
  readonly games: number;
  readonly level?: Skill;
  readonly bot?: string;
  readonly faults?: readonly Fault[];
  readonly seed: number;
  readonly stages: readonly number[];
  readonly scores: readonly number[];
}

interface PlayedRun extends BotGame<RunReplay> {
  readonly last: Game;
}

function playOurs(skill: Skill, run: RunOptions, seed: number): PlayedRun {
  const recording = new RunRecording(run);
  const { marathon } = recording;
  const bot = new MarathonBot(marathon, { skill, seed });
  const last = playRun(marathon, bot, ({ tick }, inputs) => recording.record(tick, inputs));
  return { last, replay: recording.toReplay(), fault: null };
}

async function playOwn(bot: ModuleBot, run: RunOptions, seed: number): Promise<PlayedRun> {
  const { replay, fault } = await bot.playRun(run, seed);
  return { last: playbackOf(replay).seek(replay.ticks), replay, fault };
}

interface MarathonSeries extends Series {
  /** The user's bot, if one plays in place of ours. */
  readonly bot: ModuleBot | null;
  readonly date?: string;
  readonly folder: ReplayFolder | null;
}

async function playSeries(series: MarathonSeries, terminal: Terminal): Promise<MarathonReport> {
  const { games, skill, bot, date, folder } = series;
  const progress = new ProgressBar(terminal, games);
  const faultLog = new FaultLog(terminal);
  const faults: Fault[] = [];
  const stages: number[] = [];
  const scores: number[] = [];
  for (const seed of seedsOf(series)) {
    progress.show(stages.length);
    const run = date === undefined ? { seed } : dailyRun(date);
    const { last, replay, fault } = bot ? await playOwn(bot, run, seed) : playOurs(skill, run, seed);
    folder?.write([date === undefined ? "marathon" : `daily-${date}`, bot?.name ?? skill, seed], replay);
    stages.push(last.run!.stage);
    scores.push(teamScore(last));
    if (!bot || !fault) continue;
    faults.push({ seed, reason: fault });
    faultLog.report(bot.name, { seed, reason: fault });
  }
  progress.show(games);
  return { games, ...bot ? { bot: bot.name, faults } : { level: skill }, seed: series.seed, stages, scores };
}

function spreadOf(values: readonly number[]): string {
  const sorted = values.toSorted((a, b) => a - b);
  if (sorted.length === 1) return `${sorted[0]}`;
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  return `median ${median}, from ${sorted[0]} to ${sorted.at(-1)}`;
}

function textOf({ games, level, bot, faults = [], seed, stages, scores }: MarathonReport): string {
  const forfeits = faults.length > 0 ? `, ${faults.length} forfeited` : "";
  return [
    `Runs   ${games} ${bot ? `by ${bot}` : `on ${level}`}, from seed ${seed}${forfeits}`,
    `Stage  ${spreadOf(stages)}`,
    `Score  ${spreadOf(scores)}`,
  ].join("\n");
}

/** Runs `waka marathon`. */
export async function runMarathon(args: readonly string[], terminal: Terminal): Promise<number> {
  const flags = readArguments(args, ["level", "bot", "move-ms", "games", "seed", "date", "replays"], [
    "json",
  ]);
  if (flags.switches.has("help")) return showHelp(terminal, HELP);
  const { values: { date, replays }, positionals: [spare] } = flags;
  if (spare !== undefined) {
    throw new UsageError(`Marathon makes its own mazes, so "${brief(spare)}" has no use.`);
  }
  if (date !== undefined && !isDate(date)) {
    throw new UsageError(`--date needs a date such as 2031-04-09, not "${brief(date)}".`);
  }
  const skill = skillOf(flags.values.level);
  const games = wholeNumber("--games", flags.values.games ?? "1", 1, MAX_GAMES);
  const seed = seedFlag(flags) ?? 0;
  const own = botFlags(flags);
  const bot = own && await ModuleBot.load(own.name, own.moveMs);
  try {
    const folder = replays === undefined ? null : new ReplayFolder(replays);
    const report = await playSeries({ games, seed, skill, bot, date, folder }, terminal);
    terminal.out(`${flags.switches.has("json") ? JSON.stringify(report) : textOf(report)}\n`);
    return 0;
  } finally {
    bot?.close();
  }
}
