import {
  type Draft,
  enterPhase,
  type GhostSeat,
  isFrightened,
  report,
  setGhostTimer,
  type Writable,
} from "./game.ts";
import { type Position, toCell } from "./grid.ts";
import type { Level } from "./level.ts";

/** What the ghosts of one fright are worth, in the order eaten. The last figure repeats. */
export const GHOST_POINTS: readonly number[] = [200, 400, 800, 1600];
const OWN_CATCH_POINTS = 1000;
const OTHER_CATCH_POINTS = 200;

/** Whether two actors are in one cell, which is a hit. */
export function sameCell(a: Position, b: Position): boolean {
  // Pixels of one cell differ only in their low bits. This is the core's hottest test.
  return toCell((a.x ^ b.x) | (a.y ^ b.y)) === 0;
}

function eatGhost({ rules }: Level, draft: Draft, seat: number, ghost: number): void {
  const points = GHOST_POINTS[Math.min(draft.ghostRun++, GHOST_POINTS.length - 1)];
  draft.ghosts[ghost].present = false;
  draft.players[seat].score += points;
  report(draft, { type: "ateGhost", seat, ghost, points });
  if (rules && draft.timers) {
    draft.timers.freezeTicks = rules.freezeTicks;
    setGhostTimer(draft.timers, ghost, { waitsUntil: null, returned: false });
  }
}

function catchPlayer(draft: Draft, seat: number): void {
  const { haunt, ghosts, players } = draft;
  if (haunt) {
    const own = players.some((player) => sameCell(player, ghosts[haunt.ghost]));
    haunt.score += own ? OWN_CATCH_POINTS : OTHER_CATCH_POINTS;
  }
  draft.lives--;
  report(draft, { type: "caught", seat });
  enterPhase(draft, "caught");
}

/** Hands the ghost player the next ghost on the map. With none left, Waka has won. */
function takeOverNextGhost(draft: Draft, haunt: Writable<GhostSeat>): void {
  const { ghosts } = draft;
  const later = ghosts.findIndex((ghost, index) => ghost.present && index > haunt.ghost);
  const next = later >= 0 ? later : ghosts.findIndex((ghost) => ghost.present);
  if (next < 0) return enterPhase(draft, "won");
  haunt.ghost = next;
  haunt.wanted = null;
}

/** Settles every meeting of a player and a ghost, Waka's first. Returns whether play goes on. */
export function settleHits(level: Level, draft: Draft): boolean {
  const { players, ghosts, haunt } = draft;
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat];
    for (let index = 0; index < ghosts.length; index++) {
      const ghost = ghosts[index];
      if (!sameCell(player, ghost) || !ghost.present) continue;
      if (!isFrightened(draft, index)) {
        catchPlayer(draft, seat);
        return false;
      }
      eatGhost(level, draft, seat, index);
    }
  }
  if (haunt && !ghosts[haunt.ghost].present) takeOverNextGhost(draft, haunt);
  return draft.phase === "playing";
}
