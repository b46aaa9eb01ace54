// The rules of Pig as a pure reducer. `PigGame` and the online rooms both play by it.
import { GOAL, PigError, type PigView } from "./rules.ts";

/** One roll or hold. The mover is `before.seat`, and a bust loses or a hold banks `before.turnTotal`. */
export interface Move {
  /** `bust` is a roll of 1. */
  readonly type: "roll" | "bust" | "hold";
  /** What the die showed: null for a hold. */
  readonly face: number | null;
  /** The position in which the move was made. */
  readonly before: PigView;
  /** The position that it led to. */
  readonly after: PigView;
}

/** The position before the first move. */
export function openingView(players: number, starter: number): PigView {
  return { seat: starter, scores: Array.from({ length: players }, () => 0), turnTotal: 0 };
}

/** Whether the game is over. Its winner is then `view.seat`. */
export function isWon({ seat, scores }: PigView): boolean {
  return scores[seat] >= GOAL;
}

/**
 * The move in which the die shows `face` or, with null, the player holds.
 *
 * @throws {PigError} If the game is over, or for a hold before the turn's opening roll.
 */
export function step(before: PigView, face: number | null): Move {
  const { seat, scores, turnTotal } = before;
  if (isWon(before)) throw new PigError("Nobody can move once the game is won.");
  if (face === 1) return { type: "bust", face, before, after: nextTurn(seat, scores) };
  if (face !== null) {
    return { type: "roll", face, before, after: { seat, scores, turnTotal: turnTotal + face } };
  }
  if (turnTotal === 0) throw new PigError("Nobody can hold before rolling.");
  const banked = { seat, scores: scores.with(seat, scores[seat] + turnTotal), turnTotal: 0 };
  return { type: "hold", face, before, after: isWon(banked) ? banked : nextTurn(seat, banked.scores) };
}

function nextTurn(seat: number, scores: readonly number[]): PigView {
  return { seat: (seat + 1) % scores.length, scores, turnTotal: 0 };
}
