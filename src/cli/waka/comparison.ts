import {
  buildLevel,
  type Estimate,
  estimateMean,
  type NamedMaze,
  type Outcome,
  playTrial,
  type Replay,
  replayLink,
  type Skill,
  summarise,
  type Summary,
  WakaBot,
} from "../../core/waka/mod.ts";
import type { Fault } from "../bots/fault_log.ts";
import { type BotGame, outcomeOf, type OwnBot, ownTickLimit } from "../bots/own_bot.ts";
import { seedsOf, type Series } from "./series.ts";

/** One bot's side of a comparison. */
export interface Standing extends Omit<Summary, "worst"> {
  readonly meanScore: number;
}

/** A user's bot beside ours: what `waka bot --bot … --json` prints. The outer standing is the user's. */
export interface Comparison extends Standing {
  readonly bot: string;
  /** How well ours played. */
  readonly level: Skill;
  readonly seed: number;
  readonly faults: readonly Fault[];
  readonly worst: { readonly seed: number; readonly score: number; readonly link: string };
  readonly ours: Standing;
  /** The user's score less ours, paired by seed. */
  readonly scoreDifference: Estimate;
}

/** How a comparison is made, besides the games. */
export interface ComparisonOptions {
  /** The page that the link leads to. */
  readonly site?: string;
  /** Is told of each game of the user's bot, once ours has played it too. */
  onPlayed(game: BotGame, seed: number, done: number): void;
}

function standingOf(outcomes: readonly Outcome[]): Standing {
  const { worst: _, meanTicks, ...summary } = summarise(outcomes);
  return { ...summary, meanScore: Math.round(summary.score.mean), meanTicks: Math.round(meanTicks) };
}

/** Lets a user's bot and ours play the same series. */
export async function compare(
  bot: OwnBot,
  maze: NamedMaze,
  series: Series,
  { site, onPlayed }: ComparisonOptions,
): Promise<Comparison> {
  const { skill } = series;
  const level = buildLevel(maze.source);
  const own: Outcome[] = [];
  const ours: Outcome[] = [];
  const faults: Fault[] = [];
  let worst: { seed: number; outcome: Outcome; replay: Replay } | undefined;
  for (const seed of seedsOf(series)) {
    const game = await bot.playGame(maze, seed);
    const outcome = outcomeOf(game);
    own.push(outcome);
    if (game.fault) faults.push({ seed, reason: game.fault });
    if (!worst || summarise([worst.outcome, outcome]).worst === 1) {
      worst = { seed, outcome, replay: game.replay };
    }
    ours.push(
      playTrial(level, new WakaBot(level, { skill, seed }), { seed, tickLimit: ownTickLimit(level) }),
    );
    onPlayed(game, seed, own.length);
  }
  const { seed, outcome, replay } = worst!;
  return {
    bot: bot.name,
    level: skill,
    seed: series.seed,
    ...standingOf(own),
    faults,
    worst: { seed, score: outcome.score, link: replayLink(replay, site) },
    ours: standingOf(ours),
    scoreDifference: estimateMean(own.map(({ score }, at) => score - ours[at].score)),
  };
}

const SHOWN_CELLS = 3;

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

function range({ low, high }: Estimate, format: (value: number) => string | number): string {
  return `(${format(low)} to ${format(high)})`;
}

/** A comparison for a person to read. */
export function comparisonText(comparison: Comparison): string {
  const { bot, games, ours, faults, deaths, worst, scoreDifference } = comparison;
  // One game gives no interval for a score.
  const points = (estimate: Estimate): string =>
    `${Math.round(estimate.mean)}${games > 1 ? ` ${range(estimate, Math.round)}` : ""}`;
  const row = (label: string, text: (standing: Standing) => string | number) => [
    label,
    `${text(comparison)}`,
    `${text(ours)}`,
  ];
  const table = [
    ["", bot, `ours, on ${comparison.level}`],
    row("Wins", ({ wins, winRate }) => `${wins}, or ${percent(winRate.mean)} ${range(winRate, percent)}`),
    row("Flawless", ({ flawless }) => flawless),
    ...comparison.gaveUp + ours.gaveUp > 0 ? [row("Given up", ({ gaveUp }) => gaveUp)] : [],
    ...faults.length > 0 ? [["Forfeits", `${faults.length}`, "0"]] : [],
    row("Score", ({ score }) => points(score)),
  ];
  const width = Math.max(...table.map(([, own]) => own.length));
  const cells = deaths.slice(0, SHOWN_CELLS).map(({ cell, count }) => `${count}× at (${cell.join(", ")})`);
  return [
    `${games} ${
      games === 1 ? "game" : "games"
    } each, from seed ${comparison.seed}. Brackets hold 95% confidence intervals.`,
    "",
    ...table.map(([label, own, other]) => `${label.padEnd(10)}${own.padEnd(width)}    ${other}`),
    "",
    `Difference   ${points(scoreDifference)} points a game, on the same seeds`,
    `Caught most  ${cells.length > 0 ? `${cells.join(", ")}, by column and row` : "never caught"}`,
    `Worst game   seed ${worst.seed}, with ${worst.score} points:`,
    worst.link,
  ].join("\n");
}
