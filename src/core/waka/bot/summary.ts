import type { Cell } from "../grid.ts";
import type { Outcome } from "./headless_game.ts";

/** A mean over some games, and the 95% confidence interval of the mean over all games. */
export interface Estimate {
  /** What was measured. */
  readonly mean: number;
  /** The interval's lower end. */
  readonly low: number;
  /** The interval's upper end. */
  readonly high: number;
}

/** How a bot did in many games. */
export interface Summary {
  /** How many were played. */
  readonly games: number;
  /** How many were won. */
  readonly wins: number;
  /** How many were won without losing a life. */
  readonly flawless: number;
  /** How many were undecided at the tick limit. */
  readonly gaveUp: number;
  /** The share of games won, from 0 to 1, with Wilson's interval. */
  readonly winRate: Estimate;
  /** A game's score, with Student's t interval. One game gives no interval, so both ends are its score. */
  readonly score: Estimate;
  /** The mean length of a game. */
  readonly meanTicks: number;
  /** Where Waka was caught, the commonest cell first. */
  readonly deaths: readonly { readonly cell: Cell; readonly count: number }[];
  /** The index of the worst game: one not won comes first, then the most lives lost, then the lowest score. */
  readonly worst: number;
}

const Z_95 = 1.959964;
/** Student's t at 95% for one to four degrees of freedom, where the series below is too rough. */
const SMALL_T_95 = [12.706, 4.303, 3.182, 2.776];

/** Fisher's expansion of t in powers of 1 ÷ degrees. From five degrees on it is within 0.1%. */
function studentT95(degrees: number): number {
  return SMALL_T_95[degrees - 1] ?? Z_95 + 2.3723 / degrees + 2.8225 / degrees ** 2 + 2.5558 / degrees ** 3;
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The mean of some values, with Student's t interval. For a single value, both ends are that value. */
export function estimateMean(values: readonly number[]): Estimate {
  const mean = meanOf(values);
  const degrees = values.length - 1;
  const variance = meanOf(values.map((value) => (value - mean) ** 2));
  const margin = degrees > 0 ? studentT95(degrees) * Math.sqrt(variance / degrees) : 0;
  return { mean, low: mean - margin, high: mean + margin };
}

/** Wilson's interval, which stays honest when none or all of the games are won. */
function estimateShare(count: number, total: number): Estimate {
  const zSquared = Z_95 ** 2;
  const centre = (count + zSquared / 2) / (total + zSquared);
  const margin = Z_95 * Math.sqrt(count * (total - count) / total + zSquared / 4) / (total + zSquared);
  return {
    mean: count / total,
    low: count === 0 ? 0 : centre - margin,
    high: count === total ? 1 : centre + margin,
  };
}

function countDeaths(outcomes: readonly Outcome[]): Summary["deaths"] {
  const byCell = new Map<string, { cell: Cell; count: number }>();
  for (const cell of outcomes.flatMap(({ deaths }) => deaths)) {
    byCell.set(`${cell}`, { cell, count: (byCell.get(`${cell}`)?.count ?? 0) + 1 });
  }
  return [...byCell.values()].sort((a, b) => b.count - a.count);
}

function isWorse(a: Outcome, b: Outcome): boolean {
  return (Number(a.won) - Number(b.won) || b.livesLost - a.livesLost || a.score - b.score) < 0;
}

/**
 * Sums up many games.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { buildLevel, BUILT_IN_MAZES, playTrial, summarise } from "@waka-arcade/core/waka";
 *
 * const level = buildLevel(BUILT_IN_MAZES[0].source);
 * const outcomes = [1, 2, 3].map((seed) => playTrial(level, { press: () => "left" }, { seed }));
 * const { wins, winRate, deaths } = summarise(outcomes);
 * assert(wins === 0 && winRate.high < 0.6);
 * console.log(`Caught ${deaths[0].count} times at ${deaths[0].cell}.`);
 * ```
 *
 * @throws {RangeError} If there are no outcomes.
 */
export function summarise(outcomes: readonly Outcome[]): Summary {
  if (outcomes.length === 0) throw new RangeError("A summary needs at least one game.");
  const won = outcomes.filter(({ won }) => won);
  return {
    games: outcomes.length,
    wins: won.length,
    flawless: won.filter(({ livesLost }) => livesLost === 0).length,
    gaveUp: outcomes.filter(({ gaveUp }) => gaveUp).length,
    winRate: estimateShare(won.length, outcomes.length),
    score: estimateMean(outcomes.map(({ score }) => score)),
    meanTicks: meanOf(outcomes.map(({ ticks }) => ticks)),
    deaths: countDeaths(outcomes),
    worst: outcomes.reduce((worst, outcome, at) => isWorse(outcome, outcomes[worst]) ? at : worst, 0),
  };
}
