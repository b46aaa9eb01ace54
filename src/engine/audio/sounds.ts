import type { Cue } from "../cabinet/mod.ts";

/** One note. It slides from `fromHz` to `toHz`; for noise, those tune its filter. */
export interface Note {
  readonly wave: OscillatorType | "noise";
  readonly fromHz: number;
  readonly toHz: number;
  readonly startSeconds: number;
  readonly seconds: number;
  readonly gain: number;
}

/** A cabinet's cue, or a sound of the room. */
export type Sound = Cue | "chompBack" | "footstep";

function slide(
  wave: Note["wave"],
  fromHz: number,
  toHz: number,
  seconds: number,
  gain: number,
  startSeconds = 0,
): Note {
  return { wave, fromHz, toHz, seconds, gain, startSeconds };
}

/** Even beats, each a number of semitones above middle C, or null for a rest. */
function tune(
  wave: Note["wave"],
  beatSeconds: number,
  gain: number,
  beats: readonly (number | null)[],
): Note[] {
  return beats.flatMap((semitones, at) => {
    if (semitones === null) return [];
    const hz = 261.63 * 2 ** (semitones / 12);
    const held = beats[at + 1] === null || at === beats.length - 1 ? 1.9 : 0.95;
    return slide(wave, hz, hz, held * beatSeconds, gain, at * beatSeconds);
  });
}

const _ = null;

/** Every sound, as notes. */
export const VOICES: Readonly<Record<Sound, readonly Note[]>> = {
  chomp: [slide("triangle", 520, 190, 0.09, 0.5)],
  chompBack: [slide("triangle", 210, 480, 0.09, 0.5)],
  superFruit: tune("square", 0.045, 0.16, [0, 7, 12, 19, 24]),
  can: [slide("square", 1400, 300, 0.04, 0.2), slide("noise", 3000, 8000, 0.6, 0.5, 0.04)],
  ghostEaten: [slide("sawtooth", 160, 1500, 0.22, 0.2), slide("sine", 1500, 2100, 0.14, 0.3, 0.2)],
  death: [
    ...tune("square", 0.075, 0.16, [19, 13, 16, 10, 13, 7, 10, 4, 1]),
    slide("noise", 1800, 200, 0.25, 0.8, 0.72),
  ],
  start: [
    ...tune("square", 0.115, 0.13, [2, 9, 7, 9, 14, _, 12, 9, 5, 12, 10, 12, 17, 16, 21]),
    ...tune("triangle", 0.23, 0.4, [-22, -10, -22, -10, -19, -7, -15, -10]),
  ],
  win: [
    ...tune("square", 0.11, 0.13, [5, 9, 12, 17, _, 14, 17, _, 19, 17, 19, 21, _, 24]),
    ...tune("triangle", 0.22, 0.4, [-19, -7, -14, -2, -12, 0, -7]),
  ],
  lose: [...tune("square", 0.2, 0.11, [9, 5, 7, 4, 2]), ...tune("triangle", 0.4, 0.4, [-10, -15, -22])],
  dice: [0, 0.09, 0.2, 0.28, 0.38, 0.44].map((at) =>
    slide("noise", 2600 - 2000 * at, 1200, 0.035, 1.1 - at, at)
  ),
  bank: tune("square", 0.07, 0.14, [12, 16, 21]),
  bust: [slide("sawtooth", 190, 120, 0.16, 0.22), slide("sawtooth", 150, 60, 0.34, 0.22, 0.18)],
  blip: [slide("square", 660, 660, 0.04, 0.1)],
  select: tune("square", 0.05, 0.12, [14, 21]),
  footstep: [slide("noise", 320, 110, 0.11, 1.2)],
};
