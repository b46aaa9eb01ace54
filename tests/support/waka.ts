import type { Game, Ghost, Input, WakaPlayer } from "../../src/core/waka/game.ts";
import type { Position } from "../../src/core/waka/grid.ts";
import { buildLevel, type Level } from "../../src/core/waka/level.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../src/core/waka/settings.ts";
import { type GameOptions, newGame } from "../../src/core/waka/start.ts";
import { step } from "../../src/core/waka/step.ts";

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

/** The centre of a cell. */
export function centre(column: number, row: number): Position {
  return { x: 16 * column + 8, y: 16 * row + 8 };
}

/** An actor's position alone, to compare with `centre`. */
export function spot({ x, y }: Position): Position {
  return { x, y };
}

/** A state with one player changed. */
export function withPlayer(game: Game, change: Partial<WakaPlayer>, seat = 0): Game {
  return { ...game, players: game.players.with(seat, { ...game.players[seat], ...change }) };
}

/** A state with one ghost changed. */
export function withGhost(game: Game, change: Partial<Ghost>, index = 0): Game {
  return { ...game, ghosts: game.ghosts.with(index, { ...game.ghosts[index], ...change }) };
}

/** The state after each of `ticks` steps with no keys. */
export function statesAfter(level: Level, game: Game, ticks: number): Game[] {
  return Array.from({ length: ticks }, () => game = step(level, game, []));
}

/** Each stretch of equal values in a list, with its length. */
export function stretches<T>(values: readonly T[]): [value: T, length: number][] {
  const found: [T, number][] = [];
  for (const value of values) {
    const last = found.at(-1);
    if (last && last[0] === value) last[1]++;
    else found.push([value, 1]);
  }
  return found;
}
