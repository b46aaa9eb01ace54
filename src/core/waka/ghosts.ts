import { advance, clamp, type Direction, fractionAt, opposite } from "../shared/mod.ts";
import {
  type Draft,
  type Game,
  type Ghost,
  type GhostSeat,
  modeOf,
  type WakaPlayer,
  type Writable,
} from "./game.ts";
import { GHOSTS } from "./ghost_table.ts";
import { type Cell, cellOf, distanceSquared, exitBit, isCentred, WAYS } from "./grid.ts";
import { indexAt, type Level, neighbour } from "./level.ts";
import { moveActor } from "./movement.ts";

function nearestPlayer(players: readonly WakaPlayer[], from: Cell): WakaPlayer {
  if (players.length === 1) return players[0];
  const [waka, msWaka] = players;
  return distanceSquared(from, cellOf(msWaka)) < distanceSquared(from, cellOf(waka)) ? msWaka : waka;
}

/** The Chaser that Whim works with: the first that is still on the map. */
function leadChaser(game: Game): Ghost | null {
  return game.ghosts.find((ghost) => ghost.kind === "chaser" && ghost.present) ?? null;
}

/**
 * The cell that a ghost heads for in this state, or null if it is frightened, eaten or steered.
 * When asking for many ghosts, pass `chaser` so that it is looked up only once.
 */
export function targetOf(
  level: Level,
  game: Game,
  index: number,
  chaser: Ghost | null = leadChaser(game),
): Cell | null {
  const ghost = game.ghosts[index];
  const mode = modeOf(game);
  if (!ghost.present || mode === "frightened" || game.haunt?.ghost === index) return null;
  const self = cellOf(ghost);
  const context = { level, chaser, self, prey: nearestPlayer(game.players, self) };
  const type = GHOSTS[ghost.kind];
  const target = mode === "chase" ? type.chase(context) : type.corner(context);
  return [clamp(target[0], 0, level.width - 1), clamp(target[1], 0, level.height - 1)];
}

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

function steeredWay(ghost: Ghost, seat: GhostSeat, ways: readonly Direction[]): Direction {
  return ways.find((way) => way === seat.wanted) ?? ways.find((way) => way === ghost.dir) ?? ways[0];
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
