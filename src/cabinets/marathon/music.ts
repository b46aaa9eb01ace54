import { clamp } from "../../core/shared/mod.ts";
import { type Music, type Note, sweep, tune } from "../../engine/audio/mod.ts";

const _ = null;

const BAR_STEPS = 16;
/** Each bar's root, in semitones from middle C, and its third. */
const CHORDS = [[2, 3], [2, 3], [-2, 4], [0, 4], [2, 3], [5, 4], [-5, 3], [-3, 4]] as const;
/** Semitones above the root, a step each. */
const BASS = [0, _, _, 0, _, _, 12, _, 0, _, _, 0, _, 7, 12, _];
const DRIVING_BASS = [0, _, 0, 12, 0, _, 0, 12, 0, _, 0, 12, 0, 7, 12, 7];
/** Semitones above middle C, a bar a line. */
const MELODY = [
  [14, _, _, 17, _, _, 21, _, 19, _, 17, _, 16, _, 17, _],
  [14, _, _, _, 9, _, 14, _, 16, _, 17, _, 19, _, 21, _],
  [22, _, _, 21, _, _, 17, _, 14, _, _, 17, _, _, 22, _],
  [19, _, _, _, 16, _, 12, _, 16, _, 19, _, 24, _, 22, _],
  [21, _, _, 17, _, _, 14, _, 21, _, 22, _, 21, _, 19, _],
  [17, _, _, 21, _, _, 24, _, 26, _, 24, _, 21, _, 17, _],
  [19, _, _, 22, _, _, 26, _, 22, _, 19, _, 17, _, 14, _],
  [16, _, 13, _, 16, _, 19, _, 21, _, _, _, 13, _, 16, _],
];

const KICK = sweep("sine", 150, 45, 0.1, 0.4);
const SNARE = sweep("noise", 2200, 1200, 0.08, 0.3);
const HI_HAT = sweep("noise", 8000, 9000, 0.025, 0.14);

/** What the music follows. */
export interface Mood {
  readonly stage: number;
  readonly frightened: boolean;
  /** Whether the Chaser has sped up. */
  readonly hurried: boolean;
}

/** A run's tune. It gains speed, parts and pitch with the stage, and turns to a bare ripple during fright. */
export function musicOf({ stage, frightened, hurried }: Mood): Music {
  const beatsPerMinute = (108 + 5 * clamp(stage - 1, 0, 12)) * (hurried ? 1.12 : 1);
  const stepSeconds = 60 / beatsPerMinute / 4;
  const key = Math.min(Math.floor((stage - 1) / 4), 4);
  const note = (wave: Note["wave"], gain: number, semitones: number | null, base = 0): Note[] =>
    semitones === null ? [] : tune(wave, stepSeconds / 2, gain, [key + base + semitones]);

  function notesAt(step: number): Note[] {
    const bar = Math.floor(step / BAR_STEPS) % CHORDS.length;
    const at = step % BAR_STEPS;
    const [root, third] = CHORDS[bar];
    const arpeggio = [0, third, 7, 12][at % 4];
    const bass = note("triangle", 0.3, (stage >= 5 || hurried ? DRIVING_BASS : BASS)[at], root - 24);
    if (frightened) return [...bass, ...note("sine", 0.14, arpeggio, root + 12 * (1 + (at >> 2) % 2))];
    return [
      ...bass,
      ...note("square", 0.045, MELODY[bar][at]),
      ...stage >= 2 && at % (stage >= 4 ? 4 : 8) === 0 ? [KICK] : [],
      ...stage >= 3 && at % 8 === 4 ? [SNARE] : [],
      ...hurried || stage >= 9 || at % 4 === 2 ? [HI_HAT] : [],
      ...stage >= 7 ? note("sawtooth", 0.025, arpeggio, root) : [],
    ];
  }

  return { name: frightened ? "marathon fright" : "marathon", stepSeconds, notesAt };
}
