import type { SeatState } from "../../net/mod.ts";
import type { RoomState } from "./room_types.ts";
import { SEAT_NAMES } from "./seats.ts";

/** The command that lets other computers in. */
export const HOST_COMMAND = "deno task serve --host 0.0.0.0";

const PRESENCES = { empty: "free seat", away: "away", gone: "offline" } as const;

const HEADINGS: Readonly<Record<string, string>> = {
  noRoom: "No such room",
  closed: "Room closed",
  full: "Room full",
  busy: "Server full",
  version: "Other version",
  replaced: "Seat moved",
  gone: "No server",
};

/** The heading over a refusal's message. */
export function headingOf(reason: string): string {
  return Object.hasOwn(HEADINGS, reason) ? HEADINGS[reason] : "Disconnected";
}

/** A code letter by letter, so that a screen reader does not try it as a word. */
export function spelled(code: string): string {
  return [...code].join(" ");
}

/** How a seat stands before the game. */
export function readinessOf({ presence, ready }: SeatState): string {
  return presence !== "here" ? PRESENCES[presence] : ready ? "ready" : "not ready";
}

/** Who the visitor is, in a sentence. */
export function roleOf({ seat }: RoomState): string {
  return `You are ${seat === null ? "watching" : SEAT_NAMES[seat]}.`;
}

/** How many watch, or nothing if none does. */
export function audienceOf({ watchers }: RoomState): string {
  return watchers > 0 ? `${watchers} watching` : "";
}
