import { type Choice, FACES, GOAL, requireWhole } from "./rules.ts";

/** The chances in one position, for the player to move, when both sides play perfectly from then on. */
export interface Odds {
  /** The move with the better chance. */
  readonly best: Choice;
  /** The chance of winning with that move. */
  readonly win: number;
  /** The chance of winning after choosing to roll. */
  readonly roll: number;
  /** The chance of winning after holding: null before the turn's opening roll. */
  readonly hold: number | null;
}

/** Positions updated in one slice: under half a millisecond on a laptop. */
const SLICE_POSITIONS = 150_000;
/** The first slices are smaller, because an engine runs code slowly until it has compiled it. */
const FIRST_SLICE_POSITIONS = 1_000;
const SLICE_GROWTH = 1.2;
const FACE_CHANCE = 1 / FACES;
const TOLERANCE = 1e-12;

/**
 * Solves two-player Pig by value iteration over both scores and the turn's total.
 *
 * Scores never fall, so a pair of scores depends only on its mirror image and on higher pairs. The
 * pairs are therefore iterated one at a time, from 99–99 down, each until it has settled.
 */
export class Solver {
  static #shared: Solver | undefined;

  /** By `mine × GOAL + theirs`: the chance of the player whose turn begins. */
  readonly #openings = new Float64Array(GOAL * GOAL);
  /** By that index `× GOAL + turnTotal`: 1 where holding is better. */
  readonly #holds = new Uint8Array(GOAL * GOAL * GOAL);
  #high = GOAL - 1;
  #low = GOAL - 1;
  #slice = FIRST_SLICE_POSITIONS;

  /** The solver that bots and the coach use unless given another, so that the game is solved once. */
  static get shared(): Solver {
    return Solver.#shared ??= new Solver();
  }

  /** Does one slice of the solving, short enough for any frame. Returns whether all is solved. */
  work(): boolean {
    if (this.#high < 0) return true;
    for (let left = this.#slice; left > 0 && this.#high >= 0;) left -= this.#iterate();
    this.#slice = Math.min(SLICE_POSITIONS, Math.floor(this.#slice * SLICE_GROWTH));
    return this.#high < 0;
  }

  /**
   * The better move with `turnTotal` at risk. It first finishes the solving, if any is left.
   *
   * @throws {PigError} If a score is not from 0 to 99, or the total is not a whole number.
   */
  best(mine: number, theirs: number, turnTotal: number): Choice {
    requireWhole("A score", mine, 0, GOAL - 1);
    requireWhole("A score", theirs, 0, GOAL - 1);
    requireWhole("A turn's total", turnTotal, 0, Number.MAX_SAFE_INTEGER);
    while (!this.work());
    if (mine + turnTotal >= GOAL) return "hold";
    return this.#holds[(mine * GOAL + theirs) * GOAL + turnTotal] ? "hold" : "roll";
  }

  /** The better move and the chance after each. It solves and throws as `best` does. */
  odds(mine: number, theirs: number, turnTotal: number): Odds {
    const best = this.best(mine, theirs, turnTotal);
    if (turnTotal === 0) {
      const win = this.#openings[mine * GOAL + theirs];
      return { best, win, roll: win, hold: null };
    }
    const roll = this.#sweep(mine, theirs, turnTotal);
    const hold = mine + turnTotal < GOAL ? 1 - this.#openings[theirs * GOAL + mine + turnTotal] : 1;
    return { best, win: best === "hold" ? hold : roll, roll, hold };
  }

  /** Updates the current pair of scores once, from both sides. Returns how many positions that took. */
  #iterate(): number {
    const high = this.#high;
    const low = this.#low;
    const change = this.#update(high, low) + this.#update(low, high);
    if (change < TOLERANCE && --this.#low < 0) this.#low = --this.#high;
    return 2 * (GOAL + FACES) - high - low;
  }

  #update(mine: number, theirs: number): number {
    const win = this.#sweep(mine, theirs, 0);
    const change = Math.abs(win - this.#openings[mine * GOAL + theirs]);
    this.#openings[mine * GOAL + theirs] = win;
    return change;
  }

  /** Works back through one turn, from the totals that win down to `last`. Gives the chance of rolling there. */
  #sweep(mine: number, theirs: number, last: number): number {
    const openings = this.#openings;
    const holds = this.#holds;
    const first = (mine * GOAL + theirs) * GOAL;
    const theirTurn = theirs * GOAL + mine;
    const bust = 1 - openings[theirTurn];
    // The chances with one to six more points at risk. Locals are over twice as fast here as a list.
    let up1 = 1;
    let up2 = 1;
    let up3 = 1;
    let up4 = 1;
    let up5 = 1;
    let up6 = 1;
    for (let total = GOAL - 1 - mine;; total--) {
      const roll = (bust + up6 + up5 + up4 + up3 + up2) * FACE_CHANCE;
      if (total <= last) return roll;
      const hold = 1 - openings[theirTurn + total];
      holds[first + total] = hold > roll ? 1 : 0;
      up6 = up5;
      up5 = up4;
      up4 = up3;
      up3 = up2;
      up2 = up1;
      up1 = hold > roll ? hold : roll;
    }
  }
}
