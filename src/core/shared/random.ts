/** The generator's whole state: an unsigned 32-bit integer, so it can live inside plain JSON. */
export type RandomState = number;

/** One more than the largest seed. */
export const SEED_LIMIT = 2 ** 32;

// Odd, so that the counter visits every state before it repeats.
const STRIDE = 0x9e3779b9;

/** The state that follows `state`. */
export function advance(state: RandomState): RandomState {
  return (state + STRIDE) >>> 0;
}

/** Scrambles 32 bits, one to one, so that neighbouring inputs give unrelated outputs. */
function scramble(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return (mixed ^ (mixed >>> 15)) >>> 0;
}

/** A fraction in [0, 1) drawn from `state`. Each `stream` gives its own independent draw. */
export function fractionAt(state: RandomState, stream: number): number {
  return scramble(scramble(state) + stream) / SEED_LIMIT;
}

/** A 32-bit hash of a text, for seeds and checksums. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return scramble(hash);
}

/** A seeded generator for code that may keep state of its own, such as dice and bots. */
export class Random {
  #state: RandomState;

  /** The same seed always gives the same sequence. */
  constructor(seed: number) {
    this.#state = scramble(seed);
  }

  /** A whole number below 2³², fit to seed another generator. */
  seed(): number {
    this.#state = advance(this.#state);
    return scramble(this.#state);
  }

  /** A fraction in [0, 1). */
  fraction(): number {
    return this.seed() / SEED_LIMIT;
  }

  /** A whole number from 0 to `count` − 1. */
  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  /** One item of a list that is not empty. */
  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }
}
