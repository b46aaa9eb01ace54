import type { NamedMaze } from "../files/link.ts";
import type { GameOptions } from "../start.ts";
import { InputLog } from "./input_log.ts";

/** A recorded game as plain JSON data: all that it takes to play it again from state 0. */
export interface Replay extends NamedMaze {
  /** What `newGame` was given. */
  readonly options: GameOptions;
  /** Its length: the last state has this tick. */
  readonly ticks: number;
  /** Each seat's key presses, as the runs that `InputLog` writes. */
  readonly keys: readonly string[];
}

/** How many inputs a tick has: the players', then the ghost player's. */
export function seatsOf({ players = 1, ghost }: GameOptions): number {
  return players + (ghost === undefined ? 0 : 1);
}

/**
 * A replay's key presses.
 *
 * @throws {RangeError} If they do not fit its length, which no recording or decoder lets happen.
 */
export function inputLogOf({ keys, ticks }: Replay): InputLog {
  const log = InputLog.fromTracks(keys, ticks);
  if (!log) throw new RangeError(`The replay's keys do not last its ${ticks} ticks.`);
  return log;
}
