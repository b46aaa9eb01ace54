import { clamp } from "../../core/shared/mod.ts";
import type { Refusal } from "../protocol/connection.ts";
import type { SeatIndex, ServerMessageOf } from "../protocol/messages.ts";
import { BEAT_MS, PAUSE_MS } from "../protocol/timing.ts";

/** Where a client stands. */
export type ClientStatus =
  /** Not in the room yet or, if `again`, not at the moment. */
  | { readonly kind: "connecting"; readonly again: boolean }
  /** In the room, until both players have pressed start. */
  | { readonly kind: "lobby" }
  /** `countdown` is 3, 2 and 1 before a stopped game goes on, and 0 while it runs. */
  | { readonly kind: "playing"; readonly countdown: number }
  /** `by` is null when both players are away. The other player may carry on once the seconds reach 0. */
  | { readonly kind: "paused"; readonly by: SeatIndex | null; readonly carryOnInSeconds: number }
  /** Turned away for good. */
  | ({ readonly kind: "refused" } & Refusal)
  /** The server has stopped or, if `retrying`, does not answer. */
  | { readonly kind: "gone"; readonly message: string; readonly retrying: boolean };

/** This many failures in a row take about three seconds. */
const FAILURES_UNTIL_GONE = 5;

const ROOM_CLOSED =
  "The room closed while you were cut off: the server was restarted, or the room stood empty.";

/** The status of a client that is not in its room. */
export function statusOutside(refusal: Refusal | null, failures: number, again: boolean): ClientStatus {
  // The code was right, as the client has been in the room.
  if (again && refusal?.reason === "noRoom") {
    return { kind: "refused", reason: "closed", message: ROOM_CLOSED };
  }
  if (refusal?.reason === "stopping") return { kind: "gone", message: refusal.message, retrying: false };
  if (refusal) return { kind: "refused", reason: refusal.reason, message: refusal.message };
  if (failures < FAILURES_UNTIL_GONE) return { kind: "connecting", again };
  return { kind: "gone", message: "The server does not answer. Still trying.", retrying: true };
}

/** The status of a client in its room, at a time on the server's clock. */
export function statusInside(
  { schedule, seats, seat }: ServerMessageOf<"room">,
  serverMs: number,
): ClientStatus {
  if (!schedule) return { kind: "lobby" };
  if (schedule.fromMs !== null) {
    const beats = schedule.tick === 0 ? 0 : Math.ceil((schedule.fromMs - serverMs) / BEAT_MS);
    return { kind: "playing", countdown: clamp(beats, 0, 3) };
  }
  // If both have paused, the partner's pause is the one that a player needs to be told of.
  const order: SeatIndex[] = seat === 0 ? [1, 0] : [0, 1];
  for (const by of order) {
    const { pausedAtMs } = seats[by];
    if (pausedAtMs === null) continue;
    const leftMs = clamp(pausedAtMs + PAUSE_MS - serverMs, 0, PAUSE_MS);
    return { kind: "paused", by, carryOnInSeconds: Math.ceil(leftMs / 1000) };
  }
  return { kind: "paused", by: null, carryOnInSeconds: 0 };
}
