import { Player } from "./player.ts";
import { type Choice, GOAL, leadingRivalScore, type PigView, requireWhole } from "./rules.ts";
import { Solver } from "./solver.ts";

/** A player that decides for itself, and is named by its place among a game's bots. */
export abstract class Bot extends Player {
  #number = 0;

  /** `Bot #0`, `Bot #1` and so on. */
  override get name(): string {
    return `Bot #${this.#number}`;
  }

  /** Takes its number. */
  override join(players: readonly Player[]): void {
    this.#number = players.filter((player) => player instanceof Bot).indexOf(this);
  }
}

/** A bot that tosses a fair coin. */
export class DumbBot extends Bot {
  /** Holds half of the time. */
  override decide(_view: PigView, random: number): Choice {
    return random < 0.5 ? "hold" : "roll";
  }
}

/** A bot that aims at the same total in every turn. */
export class ThresholdBot extends Bot {
  /** The turn's total at which it holds. */
  readonly threshold: number;

  /**
   * Takes a threshold from 1 to 100.
   *
   * @throws {PigError} If it is any other number.
   */
  constructor(threshold: number) {
    super();
    requireWhole("A threshold", threshold, 1, GOAL);
    this.threshold = threshold;
  }

  /** Holds at its threshold and only then, even if less would win. */
  override decide({ turnTotal }: PigView): Choice {
    return turnTotal >= this.threshold ? "hold" : "roll";
  }
}

/** A bot that is perfect against one opponent. Among more, it plays as if only the leader were there. */
export class OptimalBot extends Bot {
  readonly #solver: Solver;

  /** Nothing is solved until its first decision. */
  constructor(solver: Solver = Solver.shared) {
    super();
    this.#solver = solver;
  }

  /** The better move. Until the game is solved, it does one slice of that work and gives undefined. */
  override decide(view: PigView): Choice | undefined {
    if (!this.#solver.work()) return undefined;
    return this.#solver.best(view.scores[view.seat], leadingRivalScore(view), view.turnTotal);
  }
}
