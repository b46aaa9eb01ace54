import type { Music, Note } from "./sounds.ts";

/** How far ahead notes are handed to the audio clock, so that a late frame does not make them late. */
const LOOKAHEAD_SECONDS = 0.12;

/** Keeps music in time by the audio clock. A change of tune or tempo carries on from the same step. */
export class Sequencer {
  #step = 0;
  #nextSeconds = 0;

  /** The notes to schedule now, with their starts counted from `nowSeconds`. After silence, music starts from its top. */
  due(music: Music | null, nowSeconds: number): Note[] {
    const notes: Note[] = [];
    if (!music) this.#step = 0;
    // Steps that were missed are not made up for, as they would all sound at once.
    this.#nextSeconds = Math.max(this.#nextSeconds, nowSeconds);
    while (music && this.#nextSeconds < nowSeconds + LOOKAHEAD_SECONDS) {
      const delay = this.#nextSeconds - nowSeconds;
      for (const note of music.notesAt(this.#step++)) {
        notes.push({ ...note, startSeconds: note.startSeconds + delay });
      }
      this.#nextSeconds += music.stepSeconds;
    }
    return notes;
  }
}
