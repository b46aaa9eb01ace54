import { DumbBot, OptimalBot, ThresholdBot } from "./bots.ts";
import { PigGame } from "./game.ts";
import { HumanPlayer, type Player } from "./player.ts";

/** One player as plain data, for set-up screens and saved games. */
export type Entrant =
  | { readonly kind: "human"; readonly name: string }
  | { readonly kind: "dumb" }
  | { readonly kind: "threshold"; readonly threshold: number }
  | { readonly kind: "optimal" };

/** Where a threshold bot holds, unless it is told otherwise. */
export const USUAL_THRESHOLD = 20;

/** The name of the person in a seat, until they give one. */
export function usualName(seat: number): string {
  return `Player ${seat + 1}`;
}

/** A game together with the line-up that it was made from: all that saving it needs. */
export interface Match {
  /** One entrant a seat. */
  readonly lineUp: readonly Entrant[];
  /** The game that they play. */
  readonly game: PigGame;
}

/**
 * The player that an entrant describes.
 *
 * @throws {PigError} If the name or threshold is not allowed.
 */
function playerOf(entrant: Entrant): Player {
  switch (entrant.kind) {
    case "human":
      return new HumanPlayer(entrant.name);
    case "dumb":
      return new DumbBot();
    case "threshold":
      return new ThresholdBot(entrant.threshold);
    case "optimal":
      return new OptimalBot();
  }
}

/**
 * Begins a game between the entrants.
 *
 * @throws {PigError} If the line-up or the seed is not allowed.
 */
export function startMatch(lineUp: readonly Entrant[], seed: number): Match {
  return { lineUp: [...lineUp], game: new PigGame(lineUp.map(playerOf), seed) };
}
