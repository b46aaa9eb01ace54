import { TICKS_PER_SECOND } from "../../core/shared/mod.ts";

/** The length of a tick. */
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** How far a client may predict past the last confirmed tick, and so how far it can roll back. */
export const MAX_ROLLBACK_TICKS = 30;

/** How long the authority leaves a tick open for keys on their way: 217 ms, a 300 ms ping with room to spare. */
export const GRACE_TICKS = 13;

/** How many ticks one message confirms. With the grace and a 300 ms ping, it fits in the longest rollback. */
export const CONFIRM_TICKS = 6;

/** For how many ticks a client keeps a confirmed key, so that it can pass the game on to a hall. */
export const CONFIRMED_KEY_TICKS = 240;

/** How often a client pings. */
export const PING_EVERY_MS = 500;

/** How long a player may be silent before the bot takes the seat. */
export const SILENCE_MS = 2000;

/** How long a seat, or a room, waits for someone whose connection is gone. */
export const KEEP_MS = 120_000;

/** How long a restored game waits for its players. A client dials again at least every eight seconds. */
export const RETURN_MS = 10_000;

/** How long a pause binds the other players. */
export const PAUSE_MS = 30_000;

/** The length of each beat of the 3-2-1 before a stopped game goes on. */
export const BEAT_MS = 500;

/** When a room's ticks happen. Everyone in the room works out the same present from it. */
export interface Schedule {
  /** The present at `fromMs`, and at all times before. */
  readonly tick: number;
  /** The server's time at which the game moves on from `tick`, or null while it stands still. */
  readonly fromMs: number | null;
}

/** The present, in ticks and parts of a tick, at a time on the server's clock. */
export function presentAt({ tick, fromMs }: Schedule, serverMs: number): number {
  return fromMs === null ? tick : tick + Math.max(0, serverMs - fromMs) / TICK_MS;
}

/** How far behind the present a client stays on a link too slow to predict it, where it would stutter. */
export function lagTicksAt(pingMs: number): number {
  return Math.max(0, GRACE_TICKS + CONFIRM_TICKS + pingMs / 2 / TICK_MS + 2 - MAX_ROLLBACK_TICKS);
}
