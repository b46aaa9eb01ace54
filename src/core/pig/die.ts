import { Random } from "../shared/mod.ts";
import { FACES } from "./rules.ts";

/** A fair six-sided die. */
export class Die {
  readonly #random: Random;

  /** The same seed always gives the same rolls. */
  constructor(seed: number) {
    this.#random = new Random(seed);
  }

  /** A face from 1 to 6. */
  roll(): number {
    return 1 + this.#random.below(FACES);
  }
}
