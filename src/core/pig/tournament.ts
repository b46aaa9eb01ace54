import { Random } from "../shared/mod.ts";
import type { Bot } from "./bots.ts";
import { PigGame } from "./game.ts";

/** The normal quantile that leaves 2.5% on each side. */
const Z = 1.959964;

/** Games between the same bots, each with a random starter. Only one game is kept at a time. */
export class Tournament {
  readonly #bots: readonly Bot[];
  readonly #seeds: Random;
  readonly #wins: number[];

  /** The seed fixes every game, however they are divided between calls of `play`. */
  constructor(bots: readonly Bot[], seed: number) {
    this.#bots = bots;
    this.#seeds = new Random(seed);
    this.#wins = bots.map(() => 0);
  }

  /** Plays that many more games, and gives each seat's wins so far. */
  play(games: number): number[] {
    for (let played = 0; played < games; played++) {
      const game = new PigGame(this.#bots, this.#seeds.seed());
      while (!game.winner) game.advance();
      this.#wins[game.view.seat]++;
    }
    return [...this.#wins];
  }
}

/** Wilson's 95% confidence interval for a win rate, which stays sound for few games and rates near 0 or 1. */
export function winInterval(wins: number, games: number): [low: number, high: number] {
  const centre = wins + Z * Z / 2;
  const spread = Z * Math.sqrt(wins * (games - wins) / games + Z * Z / 4);
  const weight = games + Z * Z;
  return [wins === 0 ? 0 : (centre - spread) / weight, wins === games ? 1 : (centre + spread) / weight];
}
