import type { Input } from "../game.ts";
import type { Level } from "../level.ts";
import { Recording } from "../replay/recording.ts";
import type { Replay } from "../replay/replay.ts";
import { type Controller, HeadlessGame, type Outcome, type TrialOptions } from "./headless_game.ts";

/** How to set up a recorded trial. */
export interface RecordingOptions extends TrialOptions {
  /** The maze's name, which the page shows with the replay. The default is `Untitled`. */
  readonly name?: string;
}

/** How a game went, and the means to watch it. */
export interface RecordedOutcome extends Outcome {
  /** The game, up to the three hours that a replay holds. */
  readonly replay: Replay;
}

/**
 * Plays one game as `playTrial` does, and records it. The replay holds the keys that were pressed, so it plays
 * without the bot.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { buildLevel, BUILT_IN_MAZES, recordTrial } from "@waka-arcade/core/waka";
 *
 * const { name, source } = BUILT_IN_MAZES[0];
 * const { ticks, replay } = recordTrial(buildLevel(source), { press: () => "left" }, { name, seed: 1 });
 * assertEquals(replay.ticks, ticks);
 * ```
 *
 * @throws {TypeError} If the level has a targeting function or is a Marathon stage: a replay holds neither.
 */
export function recordTrial(
  level: Level,
  player: Controller,
  options: RecordingOptions = {},
): RecordedOutcome {
  const { name = "Untitled", seed, haunt } = options;
  if (level.rules) throw new TypeError("A Marathon stage cannot be recorded apart from its run.");
  const recording = new Recording({ name, source: level }, { seed, ghost: haunt?.ghost });
  const onTick = (tick: number, inputs: readonly Input[]): void => void recording.record(tick, inputs);
  const outcome = new HeadlessGame(level, player, options, onTick).advance(Infinity)!;
  const { rows, settings } = level;
  return { ...outcome, replay: { ...recording.toReplay(), source: { rows, settings } } };
}
