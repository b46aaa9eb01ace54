// A board's histogram has 32 bands for each doubling of the cost, so a few hundred cover any board.
const BANDS_PER_DOUBLING = 32;

/** Where a cost lies in the histogram. The whole part is its band, and the rest is how far into it. */
export function bandPosition(cost: number): number {
  return Math.sign(cost) * Math.log2(1 + Math.abs(cost)) * BANDS_PER_DOUBLING;
}

/** The band that counts a cost. */
export function bandOf(cost: number): number {
  return Math.floor(bandPosition(cost));
}
