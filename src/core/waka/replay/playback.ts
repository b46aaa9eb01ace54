import type { Game } from "../game.ts";
import { buildLevel, type Level } from "../level.ts";
import { inputLogOf, type Replay } from "./replay.ts";
import { ReplayTimeline } from "./timeline.ts";

/** Plays a replay in any order: forwards at any speed, backwards, or by jumps. */
export class Playback {
  /** The level that the states belong to. */
  readonly level: Level;
  /** The last state's tick. */
  readonly ticks: number;
  readonly #timeline: ReplayTimeline;

  /** Nothing is played until the first seek. */
  constructor(replay: Replay) {
    this.level = buildLevel(replay.source);
    this.ticks = replay.ticks;
    this.#timeline = new ReplayTimeline(this.level, replay.options, inputLogOf(replay));
  }

  /** Does a short slice of the work of seeking to a tick, and gives the fraction done. At 1, `seek` is quick. */
  prepare(tick: number): number {
    return this.#timeline.prepare(tick);
  }

  /** The state at a tick, which is rounded down and held between 0 and `ticks`. */
  seek(tick: number): Game {
    return this.#timeline.stateAt(tick);
  }
}
