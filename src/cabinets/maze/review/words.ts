import { clockOf, type Direction, TICKS_PER_SECOND } from "../../../core/shared/mod.ts";
import {
  type Catch,
  type CatchReview,
  cellOf,
  distanceSquared,
  type Escape,
  type Ghost,
  GHOSTS,
  type Run,
  TWISTS,
} from "../../../core/waka/mod.ts";

/** As many turns as fit on the screen, and as a listener can remember. */
const MOST_TURNS = 5;

/** The name of the player in a seat. */
export function playerName(seat: number): string {
  return seat === 0 ? "Waka" : "Ms. Waka";
}

/** A run's stage, and its twist. */
export function stageInWords({ stage, twist }: Run): string {
  return `Stage ${stage}${twist ? `: ${TWISTS[twist].name}` : ""}`;
}

/** The ghost that made a catch. */
function catcherOf({ states, seat }: Catch): Ghost {
  const { ghosts, players } = states.at(-1)!;
  return ghosts.find((ghost) =>
    ghost.present && distanceSquared(cellOf(ghost), cellOf(players[seat])) === 0
  )!;
}

/** Who caught whom, and when. */
export function catchInWords(review: CatchReview): string {
  return `${GHOSTS[catcherOf(review).kind].name} caught ${playerName(review.seat)} at ${
    clockOf(review.tick)
  }`;
}

/** When the last escape was. It claims no more than the search has proven. */
export function verdictInWords({ escape, proven }: CatchReview, unit: string): string {
  const found = proven ? "" : " found";
  if (!escape) return `No escape${found} in the last five seconds`;
  return `Last escape${found}: ${(escape.ticksBefore / TICKS_PER_SECOND).toFixed(2)} ${unit} before`;
}

/** The first ways that an escape takes, such as `Go left, up, right`. */
export function routeInWords({ states }: Escape, seat: number): string {
  const ways: Direction[] = states.slice(1).map(({ players }) => players[seat].dir);
  const turns = ways.filter((dir, at) => dir !== ways[at - 1]);
  return `Go ${turns.slice(0, MOST_TURNS).join(", ")}${turns.length > MOST_TURNS ? "..." : ""}`;
}
