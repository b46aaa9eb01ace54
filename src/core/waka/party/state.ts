import type { Game, Steering, Timers } from "../game.ts";
import type { GhostKind } from "../ghost_table.ts";

/** The ghost of each seat. The four that are not Waka's are in the maze, and the computer steers those of empty seats. */
export const PARTY_KINDS: readonly GhostKind[] = ["chaser", "ambusher", "ignorant", "whim", "plain"];

/** The seats of a party. */
export const PARTY_SEATS: readonly number[] = [...PARTY_KINDS.keys()];

/** The fewest who play a match. */
export const MIN_PARTY_PLAYERS = 2;

/** One seat's part in a match. */
export interface PartySeat {
  /** A seat that is `leaving` has lost its owner, and plays no further match. */
  readonly standing: "out" | "in" | "leaving";
  readonly score: number;
  /** How often its ghost has caught Waka. */
  readonly catches: number;
}

/** A catch, and who becomes Waka by it. */
export interface HandOver {
  /** The seat that was Waka. */
  readonly from: number;
  /** The seat whose ghost caught him. It is not `to` if that was the computer's. */
  readonly by: number;
  readonly to: number;
  /** The points that went from `from` to `to`. */
  readonly points: number;
}

/** What a match keeps beside the game in the maze. */
export interface Party {
  readonly seats: readonly PartySeat[];
  /** The seat that is Waka. It changes when everyone goes back to their starts. */
  readonly waka: number;
  /** All the seats, from the one that has waited longest to be Waka. */
  readonly queue: readonly number[];
  /** The score that wins. */
  readonly target: number;
  /** How often Waka has been caught. */
  readonly handOvers: number;
  /** The latest catch. */
  readonly handOver: HandOver | null;
  /** The fruit that was left when this Waka's turn began. */
  readonly fruitAtTurn: number;
  /** How often the maze has been filled again. */
  readonly refills: number;
  /** SuperFruit and cans eaten. */
  readonly frights: number;
}

/** A state of a ghost party. `won` means that a seat has reached the target. */
export interface PartyGame extends Game {
  readonly timers: Timers;
  readonly steering: readonly (Steering | null)[];
  readonly party: Party;
}

/** The seats that take part. */
export function playersOf({ seats }: Pick<Party, "seats">): number[] {
  return PARTY_SEATS.filter((seat) => seats[seat].standing !== "out");
}

/** The seat that a ghost belongs to. */
export function seatOfGhost({ waka }: Party, index: number): number {
  return index < waka ? index : index + 1;
}

/** The index of a seat's ghost, or null if the seat is Waka or takes no part. */
export function ghostOfSeat({ waka, seats }: Party, seat: number): number | null {
  if (seat === waka || seats[seat].standing === "out") return null;
  return seat < waka ? seat : seat - 1;
}

/** The seats that take part, from the highest score down. */
export function rankingOf(party: Party): number[] {
  return playersOf(party).sort((a, b) => party.seats[b].score - party.seats[a].score);
}

/** The seat with the highest score, which has won once the match is over. */
export function winnerOf({ party }: PartyGame): number {
  return rankingOf(party)[0] ?? party.waka;
}

/** Whether a match is in its first READY. */
export function isPartyOpening({ phase, party }: PartyGame): boolean {
  return phase === "ready" && party.handOvers === 0;
}
