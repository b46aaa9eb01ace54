import { type Game, isOver } from "../game.ts";
import { classicSimulation, Playback, type Simulation } from "../replay/playback.ts";
import { Recorder } from "../replay/recording.ts";
import { type AnyReplay, InputLog, inputLogOf, isRunReplay, type RunReplay } from "../replay/replay.ts";
import { Marathon } from "./marathon.ts";
import { runName, type RunOptions } from "./run.ts";

// These stand apart from replay/, so that a page which plays only Classic need not load Marathon's rules.

/** A Marathon run as it is played. */
export class RunRecording extends Recorder<RunReplay> {
  /** The run. Step with this one, so that each maze is made only once. */
  readonly marathon: Marathon;

  /** Starts an empty recording, at state 0. */
  constructor(options: RunOptions) {
    super(new InputLog(1));
    this.marathon = new Marathon(options);
  }

  /** Carries on where a replay ends, as for a saved run: `seek(ticks)` is the state to play from. */
  static resume(replay: RunReplay): RunRecording {
    const recording = new RunRecording(replay.run);
    recording.log = inputLogOf(replay);
    return recording;
  }

  toReplay(): RunReplay {
    const run = this.marathon.options;
    return { name: runName(run), run, ...this.tracks() };
  }

  protected simulate(): Simulation {
    return this.marathon;
  }
}

function simulationOf(replay: AnyReplay): Simulation {
  return isRunReplay(replay) ? new Marathon(replay.run) : classicSimulation(replay);
}

/** A playback of a replay of either game. */
export function playbackOf(replay: AnyReplay): Playback {
  return new Playback({ ticks: replay.ticks, keys: replay.keys, simulation: simulationOf(replay) });
}

const STEPS_PER_SLICE = 2000;

/**
 * Plays a replay to its first result, or else to its last tick, and returns that state. It pauses every
 * 2,000 steps and keeps no earlier state. It returns null rather than take more than `maxSteps`.
 */
export function* playToEnd(
  replay: AnyReplay,
  { maxSteps = Infinity }: { readonly maxSteps?: number } = {},
): Generator<void, Game | null, void> {
  const simulation = simulationOf(replay);
  const log = inputLogOf(replay);
  let game = simulation.start;
  while (game.tick < replay.ticks && !isOver(game)) {
    if (game.tick >= maxSteps) return null;
    game = simulation.step(game, log.inputsAt(game.tick + 1));
    if (game.tick % STEPS_PER_SLICE === 0) yield;
  }
  return game;
}
