import type { Game, Input } from "../../src/waka/game.ts";
import { buildLevel, type Level } from "../../src/waka/level.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../src/waka/settings.ts";
import { type GameOptions, newGame } from "../../src/waka/start.ts";
import { step } from "../../src/waka/step.ts";

/** A level from a picture, with rows split at white space: `#` is a wall, `.` fruit and `_` empty. */
export function levelOf(picture: string, settings: Partial<Settings> = {}): Level {
  const rows = picture.replaceAll("#", "1").replaceAll(".", "7").replaceAll("_", "0").trim().split(/\s+/);
  return buildLevel({ rows, settings: { ...DEFAULT_SETTINGS, ...settings } });
}

/** Steps `ticks` times, pressing `inputs` in the first tick only. */
export function run(level: Level, game: Game, ticks: number, inputs: Input[] = []): Game {
  for (let i = 0; i < ticks; i++) game = step(level, game, i === 0 ? inputs : []);
  return game;
}

/** Steps with no keys until `reached` holds, and fails if that takes over 20,000 ticks. */
export function runUntil(level: Level, game: Game, reached: (game: Game) => boolean): Game {
  for (let i = 0; i < 20_000; i++, game = step(level, game, [])) if (reached(game)) return game;
  throw new Error("The game never reached the expected state");
}

/** State 120: the first that is `playing`, with nothing moved yet. */
export function started(level: Level, options: GameOptions = {}): Game {
  return run(level, newGame(level, options), 120);
}
