import type { NamedMaze } from "../files/link.ts";
import type { Game, Input } from "../game.ts";
import type { GameOptions } from "../start.ts";
import { classicSimulation, Playback, type Simulation } from "./playback.ts";
import { InputLog, inputLogOf, type KeyTracks, MAX_REPLAY_TICKS, type Replay, seatsOf } from "./replay.ts";

/** A game as it is played, from state 0 on. It can give back any earlier state. */
export abstract class Recorder<Recorded extends KeyTracks> {
  // A recording that is only written needs no level, so this waits for the first seek.
  #playback: Playback | null = null;

  protected constructor(protected log: InputLog) {}

  /** The game so far. Recording more does not change it. */
  abstract toReplay(): Recorded;

  protected abstract simulate(): Simulation;

  /** The tick of the last state recorded. */
  get ticks(): number {
    return this.log.ticks;
  }

  /**
   * Notes the inputs that made state `tick`. Skipped ticks had no keys, and going back to an earlier tick
   * forgets all after it. Past `MAX_REPLAY_TICKS` it notes nothing, and gives false.
   */
  record(tick: number, inputs: readonly Input[]): boolean {
    if (tick < 1 || tick > MAX_REPLAY_TICKS) return false;
    this.truncate(tick - 1);
    this.log.resize(tick - 1);
    this.log.append(inputs);
    return true;
  }

  /** The inputs that made state `tick`, from 1 to `ticks`. */
  inputsAt(tick: number): Input[] {
    return this.log.inputsAt(tick);
  }

  /** Forgets everything after state `tick`, as a rewind does. */
  truncate(tick: number): void {
    const kept = Math.max(0, Math.floor(tick));
    if (kept >= this.ticks) return;
    this.log.resize(kept);
    this.#playback?.forgetAfter(kept);
  }

  /** Does a short slice of the work of seeking to a tick, and gives the fraction done. At 1, `seek` is quick. */
  prepare(tick: number): number {
    return this.#states().prepare(tick);
  }

  /** The state at a tick, which is rounded down and held between 0 and `ticks`. */
  seek(tick: number): Game {
    return this.#states().seek(tick);
  }

  protected tracks(): KeyTracks {
    return { ticks: this.ticks, keys: this.log.toTracks() };
  }

  #states(): Playback {
    return this.#playback ??= new Playback({ ...this.tracks(), simulation: this.simulate() }, this.log);
  }
}

/** A Classic game as it is played, from `newGame(level, options)` on. */
export class Recording extends Recorder<Replay> {
  /**
   * Starts an empty recording, at state 0.
   *
   * @throws {TypeError} If the maze's source is a level from `withTargeting`.
   */
  constructor(private readonly maze: NamedMaze, private readonly options: GameOptions = {}) {
    super(new InputLog(seatsOf(options)));
    if ("retarget" in maze.source) {
      throw new TypeError(
        "A game with a targeting function cannot be recorded: a replay holds keys, not code.",
      );
    }
  }

  /** Carries on where a replay ends, as for a saved game: `seek(ticks)` is the state to play from. */
  static resume(replay: Replay): Recording {
    const recording = new Recording(replay, replay.options);
    recording.log = inputLogOf(replay);
    return recording;
  }

  toReplay(): Replay {
    const { maze: { name, source }, options } = this;
    return { name, source, options, ...this.tracks() };
  }

  protected simulate(): Simulation {
    return classicSimulation({ source: this.maze.source, options: this.options });
  }
}
