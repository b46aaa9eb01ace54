/** The game's clock rate. */
export const TICKS_PER_SECOND = 60;

/** Seconds as the nearest whole number of ticks, halves up. */
export function toTicks(seconds: number): number {
  // 1.025 × 60 is 61.49999999999999 in binary, yet the user wrote exactly 61.5 ticks.
  return Math.round(Number((seconds * TICKS_PER_SECOND).toPrecision(15)));
}

/** Ticks as whole minutes and seconds, such as `2:05`. */
export function clockOf(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A clear's time to the hundredth of a second, which tells any two apart. */
export function clearTimeOf(ticks: number): string {
  const hundredths = Math.floor((100 * (ticks % TICKS_PER_SECOND)) / TICKS_PER_SECOND);
  return `${clockOf(ticks)}.${String(hundredths).padStart(2, "0")}`;
}
