/** The most flashes in any second of brightnesses taken at 60 Hz. A flash is a rise and a fall, each of 0.02 or more. */
export function mostFlashesInASecond(brightnesses: readonly number[]): number {
  const turns: number[] = [];
  let [extreme] = brightnesses;
  let direction = 0;
  brightnesses.forEach((brightness, frame) => {
    const change = brightness - extreme;
    if (change * direction > 0) extreme = brightness;
    else if (Math.abs(change) >= 0.02) {
      turns.push(frame);
      direction = Math.sign(change);
      extreme = brightness;
    }
  });
  return Math.max(0, ...turns.map((start) => turns.filter((at) => at >= start && at < start + 60).length)) /
    2;
}
