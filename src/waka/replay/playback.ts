import type { Game, Input } from "../game.ts";
import { buildLevel, type Level } from "../level.ts";
import { type Replay, tapeOf } from "./replay.ts";
import type { Tape } from "./tape.ts";
import { Timeline } from "./timeline.ts";

/** Plays a replay in any order: forwards at any speed, backwards, or by jumps. */
export class Playback {
  /** The level that the states belong to. */
  readonly level: Level;
  /** The last state's tick. */
  readonly ticks: number;
  readonly #tape: Tape;
  readonly #timeline: Timeline;

  /** Nothing is played until the first seek. */
  constructor(replay: Replay) {
    this.level = buildLevel(replay.source);
    this.ticks = replay.ticks;
    this.#tape = tapeOf(replay);
    this.#timeline = new Timeline(this.level, replay.options, this.#tape);
  }

  /** The state at a tick, which is rounded down and held between 0 and `ticks`. */
  seek(tick: number): Game {
    return this.#timeline.stateAt(tick);
  }

  /** The keys pressed in the tick that makes state `tick`, one a seat; none outside the replay. */
  inputsAt(tick: number): readonly Input[] {
    return tick >= 1 && tick <= this.ticks ? this.#tape.inputsAt(Math.floor(tick)) : [];
  }
}
