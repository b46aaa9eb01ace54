import type { Draft } from "./game.ts";
import type { Level } from "./level.ts";

/** The first entry of `modeLengths` from `index` on that lasts a tick, wrapping round to SCATTER. */
export function modeFrom({ modeTicks }: Level, index: number): number {
  const later = modeTicks.findIndex((ticks, at) => at >= index && ticks > 0);
  return later >= 0 ? later : modeTicks.findIndex((ticks) => ticks > 0);
}

/** Runs the clocks for one tick. The SCATTER/CHASE clock stands still during a fright. */
export function runClocks(level: Level, draft: Draft): void {
  if (draft.timers) draft.timers.clock++;
  if (draft.invisibleTicks > 0) draft.invisibleTicks--;
  if (draft.frightTicks > 0) {
    draft.frightTicks--;
  } else if (++draft.modeAge >= level.modeTicks[draft.modeIndex]) {
    draft.modeIndex = modeFrom(level, draft.modeIndex + 1);
    draft.modeAge = 0;
  }
}
