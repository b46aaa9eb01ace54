import { clamp, type GameTypes } from "../../core/shared/mod.ts";
import type { Refusal } from "../protocol/connection.ts";
import type { ServerMessageOf } from "../protocol/messages.ts";
import { BEAT_MS, PAUSE_MS } from "../protocol/timing.ts";

/** How a game ended, as the server confirmed it. */
export type ConfirmedResult<T extends GameTypes = GameTypes> = T["outcome"] & {
  /** Tells it from the room's other results. */
  readonly id: string;
  readonly maze: T["setup"];
  /** The state in which it ended. */
  readonly game: T["state"];
  /** How long it lasted. */
  readonly ticks: number;
};

/** What a client shows of any room that it has entered. */
export interface RoomView<Setup = unknown> extends Omit<ServerMessageOf<"room">, "type"> {
  /** Whether this client's arrival made the room. */
  readonly made: boolean;
  /** False in the lobby. */
  readonly started: boolean;
  /** The room's setup. Any text in it is a stranger's. */
  readonly maze: Setup;
  /** The round trip to the server. */
  readonly pingMs: number;
}

/** All that a client shows of a real-time game's room: the seats, and the game's frame. */
export type ClientView<T extends GameTypes = GameTypes> =
  & T["frame"]
  & RoomView<T["setup"]>
  & {
    /** The latest state that the server has confirmed. */
    readonly confirmed: T["state"];
    /** The result, while the frame shows it. One game gives one object, even across a reconnection. */
    readonly result: ConfirmedResult<T> | null;
    /** The result of the last game that this player took part in, even if it ended while they were cut off. */
    readonly lastPlayed: ConfirmedResult<T> | null;
  };

/** Where a client stands. */
export type ClientStatus =
  /** Not in the room yet or, if `again`, not at the moment. */
  | { readonly kind: "connecting"; readonly again: boolean }
  /** In the room, until the players have pressed start. */
  | { readonly kind: "lobby" }
  /** `countdown` is 3, 2 and 1 before a stopped game goes on, and 0 while it runs. */
  | { readonly kind: "playing"; readonly countdown: number }
  /** `by` is null when every player is away, or a restored room waits for one. The others may carry on once the seconds reach 0. */
  | { readonly kind: "paused"; readonly by: number | null; readonly carryOnInSeconds: number }
  /** Turned away for good. */
  | ({ readonly kind: "refused" } & Refusal)
  /** The server has stopped or, if `retrying`, does not answer. */
  | { readonly kind: "gone"; readonly message: string; readonly retrying: boolean };

/** This many failures in a row take about three seconds. */
const FAILURES_UNTIL_GONE = 5;

const ROOM_CLOSED =
  "The room closed while you were cut off: the server was restarted, or the room stood empty.";

/** The result in a message. */
export function confirmedResult(message: ServerMessageOf<"result">, maze: unknown): ConfirmedResult {
  const { type: _type, yours: _yours, ...result } = message;
  return { ...result, id: `${result.seed}/${result.game.tick}`, maze };
}

/** The status of a client that is not in its room. */
export function statusOutside(refusal: Refusal | null, failures: number, again: boolean): ClientStatus {
  // The code was right, as the client has been in the room.
  if (again && refusal?.reason === "noRoom") {
    return { kind: "refused", reason: "closed", message: ROOM_CLOSED };
  }
  if (refusal?.reason === "stopping") return { kind: "gone", message: refusal.message, retrying: false };
  if (refusal) {
    const { reason, message, game } = refusal;
    return { kind: "refused", reason, message, ...game && { game } };
  }
  if (failures < FAILURES_UNTIL_GONE) return { kind: "connecting", again };
  return { kind: "gone", message: "The server does not answer. Still trying.", retrying: true };
}

/** The status of a client in its room, at a time on the server's clock. */
export function statusInside(room: ServerMessageOf<"room">, serverMs: number): ClientStatus {
  const { schedule, seats, seat } = room;
  if (!schedule) return { kind: "lobby" };
  if (schedule.fromMs !== null) {
    const beats = schedule.tick === 0 ? 0 : Math.ceil((schedule.fromMs - serverMs) / BEAT_MS);
    return { kind: "playing", countdown: clamp(beats, 0, 3) };
  }
  // If several have paused, another's pause is the one that a player needs to be told of.
  const order = [...seats.keys()].sort((a, b) => Number(a === seat) - Number(b === seat));
  for (const by of order) {
    const { pausedAtMs } = seats[by];
    if (pausedAtMs === null) continue;
    const leftMs = clamp(pausedAtMs + PAUSE_MS - serverMs, 0, PAUSE_MS);
    return { kind: "paused", by, carryOnInSeconds: Math.ceil(leftMs / 1000) };
  }
  return { kind: "paused", by: null, carryOnInSeconds: 0 };
}
