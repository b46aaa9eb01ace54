import { GHOSTS, PARTY_KINDS, type PartyGame } from "../../../core/waka/mod.ts";
import type { Painter } from "../../../engine/draw/mod.ts";
import { type ActorPosition, paintGhost } from "../../maze/mod.ts";

/** Each seat goes by its ghost's colour. */
export const SEAT_NAMES: readonly string[] = ["Red", "Pink", "Orange", "Blue", "Green"];

/** Each seat's colour. */
export const SEAT_COLOURS: readonly number[] = PARTY_KINDS.map((kind) => GHOSTS[kind].colour);

/** A state, and whose screen it is on. */
export interface PartyPicture {
  readonly game: PartyGame;
  /** Null for someone who takes no part, and sees everything. */
  readonly seat: number | null;
  /** For each seat, whether the bot plays it. */
  readonly bots: readonly boolean[];
}

/** A seat, if it takes part in a match. */
export function seatIn({ party }: PartyGame, seat: number | null): number | null {
  return seat !== null && party.seats[seat].standing !== "out" ? seat : null;
}

/** Paints a seat's ghost, standing still. */
export function paintSeatGhost(painter: Painter, at: ActorPosition, seat: number): void {
  paintGhost(painter, at, PARTY_KINDS[seat], null, 0);
}
