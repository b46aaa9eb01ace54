import { brief, TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import {
  buildLevel,
  type Level,
  type NamedMaze,
  recordTrial,
  type Replay,
  type Skill,
  WakaBot,
} from "../../core/waka/mod.ts";
import { FaultLog } from "../bots/fault_log.ts";
import { botFlags, loadOwnBot } from "../bots/flags.ts";
import { MOVE_MS_HELP } from "../bots/time_limit.ts";
import { readArguments, seedFlag, showHelp, type Terminal, UsageError, wholeNumber } from "../command.ts";
import { acceptReading, mazeNameOf, onlyFile, readLevelFile } from "../files.ts";
import { ProgressBar } from "../progress.ts";
import { compare, comparisonText } from "./comparison.ts";
import { ReplayFolder } from "./replay_folder.ts";
import { MAX_GAMES, seedsOf, type Series, skillOf } from "./series.ts";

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

/** Plays a series, and tells `onPlayed` of each game and how many are done. */
export function reportOn(
  level: Level,
  series: Series,
  onPlayed?: (replay: Replay, seed: number, done: number) => void,
): BotReport {
  const { skill, games } = series;
  const total = { wins: 0, flawless: 0, gaveUp: 0, score: 0, ticks: 0, steps: 0, thinkingMs: 0 };
  let worstSteps = 0;
  for (const [played, seed] of seedsOf(series).entries()) {
    const bot = new WakaBot(level, { skill, seed });
    const timedPress: WakaBot["press"] = (game) => {
      const stepsBefore = bot.steps;
      const began = performance.now();
      const key = bot.press(game);
      total.thinkingMs += performance.now() - began;
      worstSteps = Math.max(worstSteps, bot.steps - stepsBefore);
      return key;
    };
    const { won, livesLost, gaveUp, score, ticks, replay } = recordTrial(level, { press: timedPress }, {
      seed,
    });
    if (won) total.wins++;
    if (won && livesLost === 0) total.flawless++;
    if (gaveUp) total.gaveUp++;
    total.score += score;
    total.ticks += ticks;
    total.steps += bot.steps;
    onPlayed?.(replay, seed, played + 1);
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

const HELP =
  `Usage: deno task waka bot FILE --games N [--level easy|normal|hard] [--bot MODULE | --exec "COMMAND"] …

Lets our bot play a config or a map without a screen, and reports how it did. A bot of your own plays the
same seeds, and is compared with it.

  --games N         how many games to play (1 to ${MAX_GAMES})
  --seed S          the first game's seed; each later game takes the next (default 0)
  --level L         how well our bot plays (default hard)
  --bot MODULE      your bot, as a default export: (level, { seed }) => ({ press(game) })
  --exec "COMMAND"  your bot, as a program that answers each line of JSON with up, left, down or right
  --move-ms N       ${MOVE_MS_HELP}
  --site URL        the page that the link to its worst game opens (default: that of "deno task dev")
  --replays DIR     make DIR, and write one replay file a game there: of your bot, if you name one
  --json            print one JSON object

A flawless game is won without losing a life. A game that is still undecided after ten minutes of play, plus
two seconds for each fruit, is given up. A bot that throws, hangs, exits or makes a bad move forfeits that game.
`;

function siteOf(text: string | undefined): string | undefined {
  if (text === undefined || /^https?:\/\/\S+$/.test(text)) return text;
  throw new UsageError(`--site needs an address such as https://example.org/arcade/, not "${brief(text)}".`);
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
export async function runBot(args: readonly string[], terminal: Terminal): Promise<number> {
  const flags = readArguments(args, ["games", "seed", "level", "bot", "exec", "move-ms", "site", "replays"], [
    "json",
  ]);
  if (flags.switches.has("help")) return showHelp(terminal, HELP);
  const { values, switches } = flags;
  const path = onlyFile(flags.positionals);
  const games = wholeNumber("--games", values.games, 1, MAX_GAMES);
  const series = { games, seed: seedFlag(flags) ?? 0, skill: skillOf(values.level) };
  const own = botFlags(flags);
  const site = siteOf(values.site);
  const file = readLevelFile(path);
  const maze: NamedMaze = { name: mazeNameOf(file), source: acceptReading(file.reading, terminal) };
  const bot = own && await loadOwnBot(own);
  try {
    const folder = values.replays === undefined ? null : new ReplayFolder(values.replays);
    const progress = new ProgressBar(terminal, games);
    const onPlayed = (replay: Replay, seed: number, done: number): void => {
      folder?.write([maze.name, bot?.name ?? series.skill, seed], { ...replay, ...maze });
      progress.show(done);
    };
    const print = (data: object, text: string): void =>
      terminal.out(`${switches.has("json") ? JSON.stringify(data) : text}\n`);
    progress.show(0);
    if (bot) {
      const faults = new FaultLog(terminal);
      const comparison = await compare(bot, maze, series, {
        site,
        onPlayed({ replay, fault }, seed, done) {
          if (fault) faults.report(bot.name, { seed, reason: fault });
          onPlayed(replay, seed, done);
        },
      });
      print(comparison, comparisonText(comparison));
    } else {
      const report = reportOn(buildLevel(maze.source), series, onPlayed);
      print(report, textOf(report));
    }
    return 0;
  } finally {
    bot?.close();
  }
}
