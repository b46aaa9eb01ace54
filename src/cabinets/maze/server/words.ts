import { clockOf, TICKS_PER_SECOND } from "../../../core/shared/mod.ts";
import type { BoardPage, Entry } from "../../../net/mod.ts";

/** A clear's time to the hundredth of a second, which tells any two apart. */
export function clearTimeOf(ticks: number): string {
  const hundredths = Math.floor((100 * (ticks % TICKS_PER_SECOND)) / TICKS_PER_SECOND);
  return `${clockOf(ticks)}.${String(hundredths).padStart(2, "0")}`;
}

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
