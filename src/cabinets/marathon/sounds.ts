import type { GameEvent } from "../../core/waka/mod.ts";
import { type CommonSound, defineSounds, type Sound, sweep, tune } from "../../engine/audio/mod.ts";

const _ = null;

/** Marathon's own sounds. */
export const RUN_SOUNDS = defineSounds({
  stageCleared: [
    ...tune("square", 0.075, 0.13, [14, 18, 21, 26, _, 21, 26, 30]),
    ...tune("triangle", 0.15, 0.4, [-10, -3, 2, 2]),
  ],
  stageStarted: tune("square", 0.1, 0.12, [9, _, 9, 14, _, 21]),
  count: [sweep("square", 1320, 1560, 0.025, 0.05)],
  throw: [0, 0.13, 0.24, 0.36, 0.46, 0.54, 0.6].map((start) => sweep("noise", 2600, 900, 0.04, 0.7, start)),
  bonusShown: tune("sine", 0.07, 0.25, [26, 33, 38]),
  ateBonus: tune("square", 0.05, 0.14, [21, 26, 30, 33, 38]),
  extraLife: tune("square", 0.08, 0.15, [26, 33, 26, 33, 26, 33, 38, _]),
  hurry: [0, 0.16, 0.32].map((start) => sweep("sawtooth", 500, 900, 0.12, 0.13, start)),
  ghostReturned: [sweep("triangle", 140, 420, 0.16, 0.25)],
}, { throw: 0.6, ateBonus: 0.45 });

/** The sound of each event that only a run has. */
export const RUN_EVENT_SOUNDS: Partial<Record<GameEvent["type"], Sound | CommonSound>> = {
  stageCleared: RUN_SOUNDS.stageCleared,
  stageStarted: RUN_SOUNDS.stageStarted,
  bonusShown: RUN_SOUNDS.bonusShown,
  ateBonus: RUN_SOUNDS.ateBonus,
  extraLife: RUN_SOUNDS.extraLife,
  ghostReturned: RUN_SOUNDS.ghostReturned,
  rolled: RUN_SOUNDS.throw,
  held: "bank",
  potLost: "bust",
};
