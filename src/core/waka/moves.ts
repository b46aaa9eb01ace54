import { checkChoice, ChoiceError, describeValue, DIRECTIONS } from "../shared/mod.ts";
import type { Input } from "./game.ts";

const MOVES: readonly Input[] = [...DIRECTIONS, null];

/**
 * Checks a move that untyped code may have made. Undefined counts as no key.
 *
 * @throws {ChoiceError} Naming `tick`, which is that of the state that the move answers.
 */
export function checkMove(move: unknown, tick: number): asserts move is Input | undefined {
  if (move !== null && move !== undefined) checkChoice(move, MOVES, "move", tick);
}

/** Checks every seat's move, as `checkMove` does, and that they come as a list. */
export function checkMoves(moves: readonly unknown[], tick: number): void {
  if (!Array.isArray(moves)) {
    throw new ChoiceError(
      `Tick ${tick}: ${describeValue(moves)} is not a list of moves. Give one for each seat, as in ["left"].`,
    );
  }
  for (let seat = 0; seat < moves.length; seat++) checkMove(moves[seat], tick);
}
