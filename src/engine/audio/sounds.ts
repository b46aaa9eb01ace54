/** One note. It slides from `fromHz` to `toHz`; for noise, those tune its filter. */
export interface Note {
  readonly wave: OscillatorType | "noise";
  readonly fromHz: number;
  readonly toHz: number;
  readonly startSeconds: number;
  readonly seconds: number;
  readonly gain: number;
}

/** Something that a cabinet can play. If it has an `alternate`, the two take turns. */
export interface Sound {
  readonly name: string;
  readonly notes: readonly Note[];
  readonly alternate?: readonly Note[];
  /** How strongly it is felt in a controller that can shake, from 0 to 1. */
  readonly pulse?: number;
}

/** What a cabinet holds for as long as a state lasts. */
export type SoundLoop = Tone | Music;

/** A tune that goes on and on, in even steps. */
export interface Music {
  readonly name: string;
  readonly stepSeconds: number;
  /** The notes that start in a step, counted from 0. */
  notesAt(step: number): readonly Note[];
}

/** A tone that goes on and on, wobbling by `depthHz` round `hz`. */
export interface Tone {
  readonly name: string;
  readonly hz: number;
  readonly wobbleHz: number;
  readonly depthHz: number;
}

/** Names lists of notes, so that they can be played. Those in `pulses` are felt too. */
export function defineSounds<Name extends string>(
  notes: Record<Name, readonly Note[]>,
  pulses: Partial<Record<NoInfer<Name>, number>> = {},
): Record<Name, Sound> {
  const sounds = Object.entries<readonly Note[]>(notes).map((
    [name, notes],
  ) => [name, { name, notes, pulse: pulses[name as Name] }]);
  return Object.fromEntries(sounds);
}

/** One note that slides from one pitch to another. */
export function sweep(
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
export function tune(
  wave: Note["wave"],
  beatSeconds: number,
  gain: number,
  beats: readonly (number | null)[],
): Note[] {
  return beats.flatMap((semitones, at) => {
    if (semitones === null) return [];
    const hz = 261.63 * 2 ** (semitones / 12);
    const held = beats[at + 1] === null || at === beats.length - 1 ? 1.9 : 0.95;
    return sweep(wave, hz, hz, held * beatSeconds, gain, at * beatSeconds);
  });
}

const _ = null;

/** The sounds that every cabinet can play by name. */
export const COMMON_SOUNDS = defineSounds({
  win: [
    ...tune("square", 0.11, 0.13, [5, 9, 12, 17, _, 14, 17, _, 19, 17, 19, 21, _, 24]),
    ...tune("triangle", 0.22, 0.4, [-19, -7, -14, -2, -12, 0, -7]),
  ],
  lose: [...tune("square", 0.2, 0.11, [9, 5, 7, 4, 2]), ...tune("triangle", 0.4, 0.4, [-10, -15, -22])],
  bank: tune("square", 0.07, 0.14, [12, 16, 21]),
  bust: [sweep("sawtooth", 190, 120, 0.16, 0.22), sweep("sawtooth", 150, 60, 0.34, 0.22, 0.18)],
  blip: [sweep("square", 660, 660, 0.04, 0.1)],
  select: tune("square", 0.05, 0.12, [14, 21]),
});

/** One of `COMMON_SOUNDS`. */
export type CommonSound = keyof typeof COMMON_SOUNDS;
