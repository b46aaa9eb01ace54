import { DIRECTIONS } from "../../../../src/core/shared/directions.ts";
import { Random } from "../../../../src/core/shared/random.ts";
import type { NamedMaze } from "../../../../src/core/waka/files/link.ts";
import type { Game, Input } from "../../../../src/core/waka/game.ts";
import { buildLevel } from "../../../../src/core/waka/level.ts";
import { Recording } from "../../../../src/core/waka/replay/recording.ts";
import { DEFAULT_SETTINGS } from "../../../../src/core/waka/settings.ts";
import { type GameOptions, newGame } from "../../../../src/core/waka/start.ts";
import { step } from "../../../../src/core/waka/step.ts";

/** A maze with every kind of ghost and pick-up, and a tunnel. */
export const MAZE: NamedMaze = {
  name: "Test yard",
  source: {
    rows: [
      "611111111111115",
      "2c77777g77777a2",
      "271171111171172",
      "777877797778777",
      "271171171171172",
      "2i7778p7m8777w2",
      "411111111111113",
    ],
    settings: { ...DEFAULT_SETTINGS, lives: 5, modeLengths: [2, 5], frightenedLength: 3, tunnels: true },
  },
};

/** Plays and records random keys on three seats, adding each new state to `states`. */
export function playOn(recording: Recording, states: Game[], ticks: number, seed: number): void {
  const level = buildLevel(MAZE.source);
  const random = new Random(seed);
  const key = (): Input => random.below(12) === 0 ? random.pick(DIRECTIONS) : null;
  for (let played = 0; played < ticks; played++) {
    const inputs = [key(), key(), key()];
    states.push(step(level, states[states.length - 1], inputs));
    recording.record(states.length - 1, inputs);
  }
}

/** A recorded game of random keys, with every state that it went through. */
export function played(ticks: number, options: GameOptions = {}): { recording: Recording; states: Game[] } {
  const recording = new Recording(MAZE, options);
  const states = [newGame(buildLevel(MAZE.source), options)];
  playOn(recording, states, ticks, 1);
  return { recording, states };
}
