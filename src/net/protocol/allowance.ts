/** How much may be spent in the long run, and how much at once. */
export interface Rate {
  readonly perSecond: number;
  readonly burst: number;
}

/** A token bucket, which starts full. */
export class Allowance {
  #left: number;
  #atMs: number | null = null;

  constructor(private readonly rate: Rate) {
    this.#left = rate.burst;
  }

  /** Spends `cost` if that much is left, and says whether it was. */
  spend(cost: number, nowMs: number): boolean {
    const earned = (nowMs - (this.#atMs ?? nowMs)) / 1000 * this.rate.perSecond;
    this.#left = Math.min(this.rate.burst, this.#left + earned);
    this.#atMs = nowMs;
    if (cost > this.#left) return false;
    this.#left -= cost;
    return true;
  }
}
