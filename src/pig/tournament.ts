import { Random } from "../random/random.ts";
import type { Bot } from "./bots.ts";
import { PigGame } from "./game.ts";

/** The normal quantile that leaves 2.5% on each side. */
const Z = 1.959964;

/** Plays games with a random starter each, and counts the wins by seat. Only one game is kept at a time. */
export function playTournament(
  bots: readonly Bot[],
  games: number,
  seed: number,
  onProgress?: (played: number) => void,
): number[] {
  const seeds = new Random(seed);
  const wins = bots.map(() => 0);
  for (let played = 1; played <= games; played++) {
    const game = new PigGame(bots, seeds.seed());
    while (!game.winner) game.advance();
    wins[game.view.seat]++;
    onProgress?.(played);
  }
  return wins;
}

/** Wilson's 95% confidence interval for a win rate, which stays sound for few games and rates near 0 or 1. */
export function winInterval(wins: number, games: number): [low: number, high: number] {
  const centre = wins + Z * Z / 2;
  const spread = Z * Math.sqrt(wins * (games - wins) / games + Z * Z / 4);
  const weight = games + Z * Z;
  return [wins === 0 ? 0 : (centre - spread) / weight, wins === games ? 1 : (centre + spread) / weight];
}
