/** The levels of picture quality, cheapest first. */
export const QUALITIES = ["low", "medium", "high"] as const;

/** How much is spent on drawing the room. */
export type Quality = (typeof QUALITIES)[number];

const SLOW_SECONDS = 1 / 45;
const WINDOW_SECONDS = 0.5;
const WINDOW_FRAMES = 4;
const FIRST_PATIENCE_SECONDS = 10;

/** Picks the best quality at which frames come on time. */
export class AutoQuality {
  #level = QUALITIES.length - 1;
  #frames: number[] = [];
  #windowSeconds = 0;
  #smoothSeconds = 0;
  #patienceSeconds = FIRST_PATIENCE_SECONDS;

  /** The quality to draw at. */
  get quality(): Quality {
    return QUALITIES[this.#level];
  }

  /** Notes how long a frame took, and says whether the quality has changed. */
  measure(seconds: number): boolean {
    this.#frames.push(seconds);
    this.#windowSeconds += seconds;
    if (this.#windowSeconds < WINDOW_SECONDS || this.#frames.length < WINDOW_FRAMES) return false;
    // The median ignores a single stall.
    const slow = this.#frames.sort((a, b) => a - b)[(this.#frames.length - 1) >> 1] > SLOW_SECONDS;
    this.#smoothSeconds = slow ? 0 : this.#smoothSeconds + this.#windowSeconds;
    this.#frames = [];
    this.#windowSeconds = 0;
    if (slow && this.#level > 0) {
      this.#level--;
      return true;
    }
    if (this.#smoothSeconds < this.#patienceSeconds || this.#level === QUALITIES.length - 1) return false;
    // A display's refresh hides any time to spare, so the only test is to try, each time after a longer wait.
    this.#level++;
    this.#smoothSeconds = 0;
    this.#patienceSeconds *= 4;
    return true;
  }
}
