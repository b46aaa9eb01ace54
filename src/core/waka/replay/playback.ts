import type { Game, Input } from "../game.ts";
import { buildLevel, type Level } from "../level.ts";
import { newGame } from "../start.ts";
import { step } from "../step.ts";
import { type InputLog, inputLogOf, type KeyTracks, type Replay } from "./replay.ts";

/** A game's first state, and how each state leads to the next. */
export interface Simulation {
  /** State 0. */
  readonly start: Game;
  /** The level that a state belongs to. */
  levelOf(game: Game): Level;
  /** Plays one tick. */
  step(game: Game, inputs: readonly Input[]): Game;
}

/** The Classic game that a replay is of. */
export function classicSimulation({ source, options }: Pick<Replay, "source" | "options">): Simulation {
  const level = buildLevel(source);
  // Not `stepRound`: a replay may run on past a result, into the next game.
  return {
    start: newGame(level, options),
    levelOf: () => level,
    step: (game, inputs) => step(level, game, inputs),
  };
}

/** A state is kept every ten seconds, so a seek in what was seen before costs at most this many steps. */
export const KEYFRAME_TICKS = 600;

// A step costs about as much as its ghosts and a few more. A slice is one stretch with 256 ghosts.
const STEP_COST = 4;
const SLICE_COST = 256 + STEP_COST;

/** Plays a replay in any order. It keeps the keyframes, and every state of one stretch between two. */
export class Playback {
  /** The game that it plays. */
  readonly simulation: Simulation;
  /** The level of state 0, and so of every state of a Classic game. */
  readonly level: Level;
  readonly #keyframes: Game[];
  // Running backwards asks for neighbouring states, and these answer without a step.
  #stretch: Game[];

  /**
   * Takes a Classic replay, or keys with their game. Nothing is played until the first seek.
   * A recording passes its own `log`, which it goes on changing.
   */
  constructor(
    replay: Replay | KeyTracks & { readonly simulation: Simulation },
    private readonly log: InputLog = inputLogOf(replay),
  ) {
    this.simulation = "simulation" in replay ? replay.simulation : classicSimulation(replay);
    this.level = this.levelOf(this.simulation.start);
    this.#keyframes = [this.simulation.start];
    this.#stretch = [this.#keyframes[0]];
  }

  /** The last state's tick. */
  get ticks(): number {
    return this.log.ticks;
  }

  /** The level that a state belongs to. */
  levelOf(game: Game): Level {
    return this.simulation.levelOf(game);
  }

  /** The keys that made state `tick`, from 1 to `ticks`. */
  inputsAt(tick: number): Input[] {
    return this.log.inputsAt(tick);
  }

  #after(game: Game): Game {
    return this.simulation.step(game, this.inputsAt(game.tick + 1));
  }

  #keyframe(index: number): Game {
    const keyframes = this.#keyframes;
    const last = keyframes[keyframes.length - 1];
    // Playing forwards, the stretch has all but reached the next keyframe.
    let game = this.#stretch[0] === last ? this.#stretch[this.#stretch.length - 1] : last;
    while (keyframes.length <= index) {
      game = this.#after(game);
      if (game.tick % KEYFRAME_TICKS === 0) keyframes.push(game);
    }
    return keyframes[index];
  }

  /**
   * Plays towards a tick for a few milliseconds, and gives the fraction of the way that is done.
   * Once that is 1, `seek` is quick for the tick.
   */
  prepare(tick: number): number {
    const wanted = Math.floor(Math.min(tick, this.ticks) / KEYFRAME_TICKS);
    const slice = Math.ceil(SLICE_COST / (this.level.ghosts.length + STEP_COST));
    const last = Math.min(wanted, this.#keyframes.length - 1 + slice);
    let reached = Math.min(wanted, this.#keyframes.length - 1);
    // Making a new stage's maze is a slice's worth of work.
    const stage = this.#keyframe(reached).run?.stage;
    while (reached < last && this.#keyframe(++reached).run?.stage === stage);
    return reached === wanted ? 1 : reached / wanted;
  }

  /** The state at a tick, which is rounded down and held between 0 and `ticks`. */
  seek(tick: number): Game {
    const wanted = tick > 0 ? Math.min(Math.floor(tick), this.ticks) : 0;
    const keyframe = this.#keyframe(Math.floor(wanted / KEYFRAME_TICKS));
    if (this.#stretch[0] !== keyframe) this.#stretch = [keyframe];
    const stretch = this.#stretch;
    while (stretch.length <= wanted - keyframe.tick) stretch.push(this.#after(stretch[stretch.length - 1]));
    return stretch[wanted - keyframe.tick];
  }

  /** Drops the states after a tick, whose keys may be about to change. */
  forgetAfter(tick: number): void {
    this.#keyframes.splice(Math.floor(tick / KEYFRAME_TICKS) + 1);
    this.#stretch.splice(Math.max(0, tick + 1 - (this.#stretch[0]?.tick ?? 0)));
  }
}
