import { brief, isDate, SEED_LIMIT } from "../../core/shared/mod.ts";
import {
  dailyRun,
  MarathonBot,
  playRun,
  type RunGame,
  RunRecording,
  type Skill,
  teamScore,
} from "../../core/waka/mod.ts";
import { readArguments, seedFlag, showHelp, type Terminal, UsageError, wholeNumber } from "../command.ts";
import { ProgressBar } from "../progress.ts";
import { MAX_GAMES, skillOf } from "./bot.ts";
import { ReplayFolder } from "./replay_folder.ts";

const HELP =
  `Usage: deno task waka marathon [--level L] [--games N] [--seed S] [--date D] [--replays DIR] [--json]

Lets the bot play Marathon without a screen, and reports how far it got.

  --level L      how well the bot plays: easy, normal or hard (default hard)
  --games N      how many runs to play (1 to ${MAX_GAMES}; default 1)
  --seed S       the first run's seed; each later run takes the next (default 0)
  --date D       play the daily run of a date such as 2031-04-09; the seed then varies only the bot
  --replays DIR  make DIR, and write one replay file a run there
  --json         print one JSON object, with each run's last stage and score

A run that is still going after three hours of play is stopped there.
`;

/** What `waka marathon --json` prints. */
interface MarathonReport {
  readonly games: number;
  readonly level: Skill;
  readonly seed: number;
  readonly stages: readonly number[];
  readonly scores: readonly number[];
}

function playOne(skill: Skill, seed: number, date: string | undefined, folder: ReplayFolder | null): RunGame {
  const recording = new RunRecording(date === undefined ? { seed } : dailyRun(date));
  const { marathon } = recording;
  const bot = new MarathonBot(marathon, { skill, seed });
  const last = playRun(marathon, bot, ({ tick }, inputs) => recording.record(tick, inputs));
  folder?.write(
    `${date === undefined ? "marathon" : `daily-${date}`}-${skill}-${seed}`,
    recording.toReplay(),
  );
  return last;
}

function spreadOf(values: readonly number[]): string {
  const sorted = values.toSorted((a, b) => a - b);
  if (sorted.length === 1) return `${sorted[0]}`;
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  return `median ${median}, from ${sorted[0]} to ${sorted.at(-1)}`;
}

function textOf({ games, level, seed, stages, scores }: MarathonReport): string {
  return `Runs   ${games} on ${level}, from seed ${seed}\nStage  ${spreadOf(stages)}\nScore  ${
    spreadOf(scores)
  }`;
}

/** Runs `waka marathon`. */
export function runMarathon(args: readonly string[], terminal: Terminal): number {
  const flags = readArguments(args, ["level", "games", "seed", "date", "replays"], ["json"]);
  if (flags.switches.has("help")) return showHelp(terminal, HELP);
  const { values: { date, replays }, positionals: [spare] } = flags;
  if (spare !== undefined) {
    throw new UsageError(`Marathon makes its own mazes, so "${brief(spare)}" has no use.`);
  }
  if (date !== undefined && !isDate(date)) {
    throw new UsageError(`--date needs a date such as 2031-04-09, not "${brief(date)}".`);
  }
  const level = skillOf(flags.values.level);
  const games = wholeNumber("--games", flags.values.games ?? "1", 1, MAX_GAMES);
  const seed = seedFlag(flags) ?? 0;
  const folder = replays === undefined ? null : new ReplayFolder(replays);
  const progress = new ProgressBar(terminal, games);
  const stages: number[] = [];
  const scores: number[] = [];
  for (let played = 0; played < games; played++) {
    progress.show(played);
    const last = playOne(level, (seed + played) % SEED_LIMIT, date, folder);
    stages.push(last.run.stage);
    scores.push(teamScore(last));
  }
  progress.show(games);
  const report = { games, level, seed, stages, scores };
  terminal.out(`${flags.switches.has("json") ? JSON.stringify(report) : textOf(report)}\n`);
  return 0;
}
