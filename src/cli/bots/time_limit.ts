import { type Arguments, wholeNumber } from "../command.ts";

const USUAL_MOVE_MS = 1000;
const MOST_MOVE_MS = 86_400_000;

/** How much longer than a move a bot may take to start. */
export const START_MS = 10_000;

/** What `--help` says of `--move-ms`. */
export const MOVE_MS_HELP = `the time limit for a move of your bot (default ${USUAL_MOVE_MS}); it has ${
  START_MS / 1000
} s more to start`;

/** Reads `--move-ms`. */
export function moveMsFlag({ values }: Arguments): number {
  return wholeNumber("--move-ms", values["move-ms"] ?? `${USUAL_MOVE_MS}`, 1, MOST_MOVE_MS);
}

const CHECK_MS = 20;

/** Something that is under a time limit. */
export interface Watched {
  /** Changes whenever the limit starts afresh. */
  readonly beats: number;
  /** Whether it is starting, and so has more time. */
  readonly starting: boolean;
}

/** Calls `onLate` with the reason if `watched` runs out of time. Gives the function that stops watching. */
export function watchTime(watched: Watched, moveMs: number, onLate: (reason: string) => void): () => void {
  let lastBeats = watched.beats;
  let waitedMs = 0;
  // Checks are counted in place of reading a clock, so that Ctrl-Z or a sleeping laptop loses no game.
  const timer = setInterval(() => {
    const { beats, starting } = watched;
    waitedMs = beats === lastBeats ? waitedMs + CHECK_MS : 0;
    lastBeats = beats;
    const limitMs = moveMs + (starting ? START_MS : 0);
    if (waitedMs < limitMs) return;
    clearInterval(timer);
    onLate(
      `The bot timed out: it took over ${limitMs} ms to ${
        starting ? "start" : "move"
      }. --move-ms sets the limit.`,
    );
  }, CHECK_MS);
  return () => clearInterval(timer);
}
