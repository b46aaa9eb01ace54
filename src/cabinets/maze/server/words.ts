import { clearTimeOf } from "../../../core/shared/mod.ts";
import type { BoardPage, Entry } from "../../../net/mod.ts";

/** What an entry is ranked by: its time or its score. */
export function meritOf({ order }: Pick<BoardPage, "order">, { ticks, score }: Entry): string {
  return order === "time" ? clearTimeOf(ticks) : `${score}`;
}

/** Where the player stands on a board. Far down it, the server only estimates. */
export function standingInWords({ you, total }: BoardPage): string {
  if (!you) return total === 1 ? "1 player" : `${total} players`;
  if (you.exact) return `You are no. ${you.rank} of ${total}`;
  return `You are in the top ${Math.ceil((100 * you.rank) / total)}%`;
}
