import { TICKS_PER_SECOND } from "../../shared/mod.ts";
import { type Game, type Input, isOver, teamScore } from "../game.ts";
import { type Cell, cellOf } from "../grid.ts";
import type { Level } from "../level.ts";
import { newGame } from "../start.ts";
import { stepRound } from "../step.ts";

/** Anything that can take a seat in a game. */
export interface Controller {
  /** The key to press in the tick that follows `game`, or null for none. */
  press(game: Game): Input;
}

/** How to set up a trial: one game without a screen. */
export interface TrialOptions {
  /** The game's seed. The default is 0. */
  readonly seed?: number;
  /** When to give up. The default is ten minutes of play, and two seconds more for each fruit. */
  readonly tickLimit?: number;
  /** For Be the Ghost: the index of the steered ghost, and who steers it. */
  readonly haunt?: { readonly ghost: number; readonly player: Controller };
}

/** How a game went for Waka. */
export interface Outcome {
  /** Whether he won. */
  readonly won: boolean;
  /** Whether the game was still undecided at the tick limit. */
  readonly gaveUp: boolean;
  /** How many times he was caught. */
  readonly livesLost: number;
  /** The cells where he was caught, in order. */
  readonly deaths: readonly Cell[];
  /** His points. */
  readonly score: number;
  /** Fruit and SuperFruit not eaten. */
  readonly fruitLeft: number;
  /** How long the game lasted. */
  readonly ticks: number;
}

const BASE_LIMIT_SECONDS = 600;
const LIMIT_SECONDS_PER_FRUIT = 2;

/** The tick at which a trial gives up, unless told otherwise. */
export function tickLimitOf(level: Level): number {
  return (BASE_LIMIT_SECONDS + LIMIT_SECONDS_PER_FRUIT * level.fruitTotal) * TICKS_PER_SECOND;
}

/** One game with `player` as Waka, played without a screen and a slice at a time. */
export class HeadlessGame {
  /** The tick at which it gives up. */
  readonly tickLimit: number;
  readonly #level: Level;
  readonly #seats: readonly Controller[];
  readonly #deaths: Cell[] = [];
  #game: Game;

  /** Sets the game up, and plays none of it yet. `onTick` is told each new state's tick and the keys that made it. */
  constructor(
    level: Level,
    player: Controller,
    { seed, tickLimit, haunt }: TrialOptions = {},
    private readonly onTick?: (tick: number, inputs: readonly Input[]) => void,
  ) {
    this.tickLimit = tickLimit ?? tickLimitOf(level);
    this.#level = level;
    this.#seats = haunt ? [player, haunt.player] : [player];
    this.#game = newGame(level, { seed, ghost: haunt?.ghost });
  }

  /** The state reached so far. */
  get game(): Game {
    return this.#game;
  }

  /** Plays up to `ticks` more ticks. Gives the outcome once there is one, and null until then. */
  advance(ticks: number): Outcome | null {
    for (let played = 0; played < ticks && !this.#ended(); played++) {
      const inputs = this.#seats.map((seat) => seat.press(this.#game));
      this.#game = stepRound(this.#level, this.#game, inputs);
      this.onTick?.(this.#game.tick, inputs);
      const { events, players } = this.#game;
      if (events.some(({ type }) => type === "caught")) this.#deaths.push(cellOf(players[0]));
    }
    return this.#ended() ? this.outcome : null;
  }

  /** How the game has gone so far. */
  get outcome(): Outcome {
    const game = this.#game;
    return {
      won: game.phase === "won",
      gaveUp: !isOver(game) && game.tick >= this.tickLimit,
      livesLost: this.#deaths.length,
      deaths: this.#deaths,
      score: teamScore(game),
      fruitLeft: game.fruitLeft,
      ticks: game.tick,
    };
  }

  #ended(): boolean {
    return isOver(this.#game) || this.#game.tick >= this.tickLimit;
  }
}

/** Plays one game to its end, or to the tick limit, with `player` as Waka. */
export function playTrial(level: Level, player: Controller, options: TrialOptions = {}): Outcome {
  return new HeadlessGame(level, player, options).advance(Infinity)!;
}
