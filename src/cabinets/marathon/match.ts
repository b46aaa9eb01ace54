import * as v from "valibot";
import {
  type Choice,
  CHOICE_KEYS,
  type Marathon,
  parseRunReplay,
  type RunGame,
  type RunOptions,
  RunRecording,
  type RunReplay,
} from "../../core/waka/mod.ts";
import type { StickInput } from "../../engine/scenes/mod.ts";
import type { RecordFormat } from "../../engine/storage/mod.ts";
import { KeyQueue, Match, type SavedGame, SavedGameSchema } from "../maze/mod.ts";

/** A `RunMatch` as plain data. */
export interface SavedRun extends SavedGame {
  readonly replay: RunReplay;
}

/** The run in progress. */
export const RUN_FORMAT: RecordFormat<SavedRun> = {
  name: "marathon-run",
  version: 1,
  parse(data) {
    const saved = v.parse(SavedGameSchema, data);
    const replay = parseRunReplay(saved.replay);
    return replay && { ...saved, replay };
  },
};

/** One recorded run, played by one person. */
export class RunMatch extends Match<SavedRun, RunGame> {
  readonly marathon: Marathon;
  /** What the player has chosen, until the next tick plays it. */
  choice: Choice | null = null;
  readonly #recording: RunRecording;
  readonly #keys = new KeyQueue();

  /** Goes on from saved data. A long run needs its `recording` prepared, or this takes seconds. */
  constructor(saved: SavedRun, recording = RunRecording.resume(saved.replay)) {
    super(saved, recording);
    this.marathon = recording.marathon;
    this.#recording = recording;
  }

  /** A run at its first tick. */
  static start(options: RunOptions): RunMatch {
    const recording = new RunRecording(options);
    // The generator is slowest on its first calls, so those are made before anything moves.
    recording.marathon.prepare(2);
    return new RunMatch({ replay: recording.toReplay(), rewound: false, slowed: false }, recording);
  }

  steer({ dir }: StickInput): void {
    this.#keys.push(dir);
  }

  save(): SavedRun {
    return { replay: this.#recording.toReplay(), rewound: this.rewound, slowed: this.slowed };
  }

  /** The last state of each stage so far. It costs up to ten seconds' steps a stage. */
  stageEnds(): RunGame[] {
    const ends = [this.game];
    while (ends[0].run.stage > 1) ends.unshift(this.stateAt(ends[0].run.stageStart - 1));
    return ends;
  }

  preview(): RunGame {
    return this.marathon.step(this.game, [this.#keys.peek()]);
  }

  protected step(): RunGame {
    const { game, choice } = this;
    const steered = this.#keys.press();
    // The rules take left and right as the choice, so steering must not reach them here.
    const inputs = [game.phase === "choosing" ? choice && CHOICE_KEYS[choice] : steered];
    this.choice = null;
    this.#recording.record(game.tick + 1, inputs);
    return this.marathon.step(game, inputs);
  }
}
