import type { TrophyId } from "../shared/mod.ts";
import type { Match } from "./match.ts";

const BIG_TURN = 30;

/** The trophies that the latest move of a match has earned. A bot's moves earn none. */
export function pigTrophies({ lineUp, game }: Match): TrophyId[] {
  const move = game.moves.at(-1);
  if (move?.type !== "hold" || lineUp[move.before.seat].kind !== "human") return [];
  const earned: TrophyId[] = move.before.turnTotal >= BIG_TURN ? ["pig-big-turn"] : [];
  if (!game.winner) return earned;
  earned.push("pig-win");
  if (lineUp.length === 2 && lineUp.some(({ kind }) => kind === "optimal")) earned.push("pig-perfect-bot");
  return earned;
}
