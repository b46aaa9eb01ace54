/** The banked score that wins. */
export const GOAL = 100;

/** How many may play one game. */
export const PLAYER_LIMITS = { least: 2, most: 8 } as const;

/** The die's number of faces. */
export const FACES = 6;

/** What a player does after a roll that was not a 1. */
export type Choice = "roll" | "hold";

/** All that a player may know of a game. It never changes: each move makes a new one. */
export interface PigView {
  /** Whose turn it is, as an index into `scores`. Once the game is over, the winner. */
  readonly seat: number;
  /** The banked points, one score a seat. */
  readonly scores: readonly number[];
  /** The points at risk. 0 means that the turn's opening roll, which is no choice, comes next. */
  readonly turnTotal: number;
}

/** A line-up, move, position or saved game that the rules do not allow. The message is fit to show. */
export class PigError extends Error {}

/** The best score among the opponents of the player whose turn it is. */
export function leadingRivalScore({ seat, scores }: PigView): number {
  let best = 0;
  for (let rival = 0; rival < scores.length; rival++) {
    if (rival !== seat && scores[rival] > best) best = scores[rival];
  }
  return best;
}

/** Refuses a value that is not a whole number within limits. */
export function requireWhole(what: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new PigError(`${what} must be a whole number from ${least} to ${most}, not ${value}.`);
}
