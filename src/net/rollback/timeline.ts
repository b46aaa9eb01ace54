import { hashText, inputsAt, type OnlineRules, type OnlineState, type Press } from "../../core/shared/mod.ts";

/** A number that changes with any part of a state. */
export function checksum(state: OnlineState): number {
  return hashText(JSON.stringify(state));
}

/**
 * A confirmed state, the keys known for later ticks, and the states predicted from them. The authority
 * and each client keep one. A key for a predicted tick rolls the prediction back to there.
 */
export class RollbackTimeline {
  /** The confirmed state, then as many predicted ones as have been asked for. */
  readonly #states: OnlineState[];
  #presses: Press[];
  /** A client's own keys that the authority has yet to answer, oldest first. */
  #guesses: Press[] = [];

  constructor(
    private readonly rules: OnlineRules,
    private readonly seats: number,
    confirmed: OnlineState,
    presses: readonly Press[] = [],
  ) {
    this.#states = [confirmed];
    this.#presses = [...presses];
  }

  /** The latest state that can no longer change. */
  get confirmed(): OnlineState {
    return this.#states[0];
  }

  /** The authority's keys for ticks not yet confirmed. */
  get presses(): Press[] {
    return [...this.#presses];
  }

  /** The state at a tick, no earlier than the confirmed one, if no further keys turn up. */
  at(tick: number): OnlineState {
    const states = this.#states;
    for (let last = states[states.length - 1]; last.tick < tick; states.push(last)) {
      last = this.rules.step(last, inputsAt(this.seats, last.tick + 1, this.#presses, this.#guesses));
    }
    return states[Math.max(0, tick - this.confirmed.tick)];
  }

  /** Adds one of the authority's keys. It replaces any for the same seat and tick. */
  press(press: Press): void {
    this.#presses = this.#presses.filter(([tick, seat]) => tick !== press[0] || seat !== press[1]);
    this.#presses.push(press);
    this.#forgetFrom(press[0]);
  }

  /** Adds a key of the client's own, until `dropGuess`. */
  guess(press: Press): void {
    this.#guesses.push(press);
    this.#forgetFrom(press[0]);
  }

  /** Takes back the oldest guess, which the authority has now answered. */
  dropGuess(): void {
    const oldest = this.#guesses.shift();
    if (oldest) this.#forgetFrom(oldest[0]);
  }

  /** Takes over the unanswered keys of the timeline that this one replaces. */
  inheritGuesses(earlier: RollbackTimeline): void {
    for (const [tick, seat, input] of earlier.#guesses) {
      this.guess([Math.max(tick, this.confirmed.tick + 1), seat, input]);
    }
  }

  /** Makes every tick up to `tick` final. Returns the newly confirmed states, oldest first. */
  confirm(tick: number): OnlineState[] {
    // The authority has closed these ticks without the guess, so it will play the key in the next.
    this.#guesses = this.#guesses.map((guess) => {
      if (guess[0] > tick) return guess;
      this.#forgetFrom(guess[0]);
      return [tick + 1, guess[1], guess[2]];
    });
    const count = this.at(tick).tick - this.confirmed.tick;
    const settled = this.#states.slice(1, count + 1);
    this.#states.splice(0, count);
    this.#presses = this.#presses.filter((press) => press[0] > tick);
    return settled;
  }

  #forgetFrom(tick: number): void {
    this.#states.length = Math.min(this.#states.length, Math.max(1, tick - this.confirmed.tick));
  }
}
