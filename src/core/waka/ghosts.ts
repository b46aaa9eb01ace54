import { advance, type Direction, fractionAt, opposite } from "../shared/mod.ts";
import type { Draft, Ghost, GhostSeat, Writable } from "./game.ts";
import { type Cell, cellOf, distanceSquared, exitBit, isCentred, WAYS } from "./grid.ts";
import { indexAt, type Level, neighbour } from "./level.ts";
import { moveActor } from "./movement.ts";
import { leadChaser, targetOf } from "./targets.ts";

/** The ways that a ghost at a cell's centre may take: never back, unless nothing else is open. */
export function ghostWays(level: Level, ghost: Ghost): readonly Direction[] {
  const exits = level.exits[indexAt(level, ghost)];
  const onward = ghost.dir === null ? exits : exits & ~exitBit(opposite(ghost.dir));
  return WAYS[onward || exits];
}

function nearestWay(level: Level, from: Cell, ways: readonly Direction[], target: Cell): Direction {
  let best = ways[0];
  let bestDistance = Infinity;
  for (const way of ways) {
    const distance = distanceSquared(neighbour(level, from, way), target);
    if (distance < bestDistance) {
      best = way;
      bestDistance = distance;
    }
  }
  return best;
}

function steeredWay(ghost: Ghost, haunt: GhostSeat, ways: readonly Direction[]): Direction {
  return ways.find((way) => way === haunt.wanted) ?? ways.find((way) => way === ghost.dir) ?? ways[0];
}

function chooseWay(level: Level, draft: Draft, index: number, chaser: Ghost | null): Direction | null {
  const ghost = draft.ghosts[index];
  const ways = ghostWays(level, ghost);
  if (ways.length <= 1) return ways[0] ?? null;
  if (draft.haunt?.ghost === index) return steeredWay(ghost, draft.haunt, ways);
  const target = targetOf(level, draft, index, chaser);
  if (target) return nearestWay(level, cellOf(ghost), ways, target);
  // Each ghost draws from the stream of its own starting cell, so their order changes nothing.
  const [column, row] = level.ghosts[index].cell;
  return ways[Math.floor(fractionAt(draft.random, row * level.width + column) * ways.length)];
}

/** Gives the ghost player's key to their ghost. A key for the way behind is dropped. */
export function steerGhost(draft: Draft, haunt: Writable<GhostSeat>, key: Direction): void {
  if (draft.ghosts[haunt.ghost].dir !== opposite(key)) haunt.wanted = key;
}

/** Lets every ghost choose, and only then moves them, so that all targets see the same positions. */
export function moveGhosts(level: Level, draft: Draft): void {
  const { ghosts, haunt } = draft;
  if (draft.frightTicks > 0) draft.random = advance(draft.random);
  let chaser: Ghost | null | undefined;
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    if (!isCentred(ghost) || !ghost.present) continue;
    if (chaser === undefined) chaser = leadChaser(draft);
    ghost.dir = chooseWay(level, draft, index, chaser);
  }
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    if (ghost.present && ghost.dir !== null) moveActor(level, ghost, ghost.dir);
  }
  // A forced turn can leave the remembered key pointing backwards.
  if (haunt?.wanted && ghosts[haunt.ghost].dir === opposite(haunt.wanted)) haunt.wanted = null;
}
