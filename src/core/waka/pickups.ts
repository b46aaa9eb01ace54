import { type Draft, type Game, report } from "./game.ts";
import { indexAt, type Level } from "./level.ts";
import type { Pickup } from "./tiles.ts";

/** What each pick-up is worth. */
export const PICKUP_POINTS: Readonly<Record<Pickup, number>> = { fruit: 10, superFruit: 50, soda: 100 };

// JavaScript engines store 30 bits unboxed, which keeps copying `eaten` cheap.
const BITS_PER_WORD = 30;

/** The `eaten` field of a new game. */
export function nothingEaten(level: Level): number[] {
  return Array.from({ length: Math.ceil(level.pickups.length / BITS_PER_WORD) }, () => 0);
}

/** What still lies in the cell at `index` (`row × width + column`), if anything. */
export function pickupAt(level: Level, game: Game, index: number): Pickup | null {
  const pickup = level.pickups[index];
  if (pickup === null) return null;
  return (game.eaten[(index / BITS_PER_WORD) | 0] >> (index % BITS_PER_WORD)) & 1 ? null : pickup;
}

/** Lets one player eat what is in their cell. */
export function eat(level: Level, draft: Draft, seat: number): void {
  const player = draft.players[seat];
  const index = indexAt(level, player);
  const pickup = pickupAt(level, draft, index);
  if (pickup === null) return;

  const eaten = draft.eaten.slice();
  eaten[(index / BITS_PER_WORD) | 0] |= 1 << (index % BITS_PER_WORD);
  draft.eaten = eaten;
  player.score += PICKUP_POINTS[pickup];
  report(draft, { type: "ate", seat, pickup });
  if (pickup !== "soda") draft.fruitLeft--;
  if (pickup === "fruit") return;

  draft.ghostRun = 0;
  const { timers } = draft;
  if (timers) timers.ghosts = timers.ghosts.map(({ waitsUntil }) => ({ waitsUntil, returned: false }));
  draft.frightTicks = Math.max(draft.frightTicks, pickup === "soda" ? level.sodaTicks : level.frightTicks);
  if (pickup === "soda") draft.invisibleTicks = Math.max(draft.invisibleTicks, level.sodaTicks);
}
