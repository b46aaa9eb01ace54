import type { TrophyId } from "../shared/mod.ts";
import type { MatchRecord } from "./match.ts";
import { isWon } from "./step.ts";

const BIG_TURN = 30;

/** The trophies that the latest move of a match has earned. A bot's moves earn none. */
export function pigTrophies({ lineUp, game }: MatchRecord): TrophyId[] {
  const move = game.moves.at(-1);
  if (move?.type !== "hold" || lineUp[move.before.seat].kind !== "human") return [];
  const earned: TrophyId[] = move.before.turnTotal >= BIG_TURN ? ["pig-big-turn"] : [];
  if (!isWon(move.after)) return earned;
  earned.push("pig-win");
  if (lineUp.length === 2 && lineUp.some(({ kind }) => kind === "optimal")) earned.push("pig-perfect-bot");
  return earned;
}
