import { advance, clamp, type Direction, fractionAt, opposite } from "../shared/mod.ts";
import {
  type Draft,
  type Game,
  type Ghost,
  type GhostSeat,
  isFrightened,
  report,
  setGhostTimer,
  type Timers,
  type WakaPlayer,
  type Writable,
} from "./game.ts";
import { GHOSTS } from "./ghost_table.ts";
import { type Cell, cellOf, distanceSquared, exitBit, isCentred, WAYS } from "./grid.ts";
import { indexAt, indexBeside, type Level, neighbour } from "./level.ts";
import { moveActor } from "./movement.ts";
import { ghostSpeed, type LevelRules, pixelsAt } from "./rules.ts";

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
  if (!ghost.present || isFrightened(game, index) || game.haunt?.ghost === index) return null;
  const self = cellOf(ghost);
  const context = { level, chaser, self, prey: nearestPlayer(game.players, self) };
  const type = GHOSTS[ghost.kind];
  const target = game.modeIndex % 2 === 1 ? type.chase(context) : type.corner(context);
  return [clamp(target[0], 0, level.width - 1), clamp(target[1], 0, level.height - 1)];
}

/** Whether a ghost is a Chaser that has sped up because little fruit is left. */
export function isHurrying({ rules }: Level, game: Game, index: number): boolean {
  return rules !== undefined && game.ghosts[index].present &&
    ghostSpeed(rules, game, index) > rules.speeds.ghost;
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

function moveGhost(level: Level, draft: Draft, index: number, chaser: Ghost | null, px: number): void {
  const ghost = draft.ghosts[index];
  for (let left = px; left > 0; left = moveActor(level, ghost, ghost.dir, left)) {
    if (isCentred(ghost)) ghost.dir = chooseWay(level, draft, index, chaser);
    if (ghost.dir === null) return;
  }
}

/** Moves an eaten ghost's eyes along the shortest way to its start. Returns whether they are there. */
function moveEyes(level: Level, eyes: Writable<Ghost>, distances: ArrayLike<number>, px: number): boolean {
  for (let left = px; left > 0; left = moveActor(level, eyes, eyes.dir!, left)) {
    if (!isCentred(eyes)) continue;
    const cell = indexAt(level, eyes);
    if (distances[cell] === 0) return true;
    eyes.dir = WAYS[level.exits[cell]].find((way) =>
      distances[indexBeside(level, cell, way)] < distances[cell]
    )!;
  }
  return false;
}

/** A ghost's turn under rule changes: it waits at its start, runs home, comes back, or moves at its own speed. */
function runGhost(
  level: Level,
  rules: LevelRules,
  draft: Draft,
  timers: Writable<Timers>,
  index: number,
  chaser: Ghost | null,
): void {
  const ghost = draft.ghosts[index];
  const { waitsUntil } = timers.ghosts[index];
  if (waitsUntil !== null && timers.clock < waitsUntil) return;
  const px = pixelsAt(ghostSpeed(rules, draft, index), timers.clock);
  if (ghost.present) return moveGhost(level, draft, index, chaser, px);
  if (waitsUntil !== null) {
    ghost.present = true;
    setGhostTimer(timers, index, { waitsUntil, returned: true });
    report(draft, { type: "ghostReturned", ghost: index });
  } else if (moveEyes(level, ghost, rules.homeDistances[index], px)) {
    ghost.dir = null;
    setGhostTimer(timers, index, { waitsUntil: timers.clock + rules.returnTicks, returned: false });
  }
}

function takeTurn(level: Level, draft: Draft, index: number, chaser: Ghost | null): void {
  if (level.rules) runGhost(level, level.rules, draft, draft.timers!, index, chaser);
  else if (draft.ghosts[index].present) moveGhost(level, draft, index, chaser, level.settings.speed);
}

/** Moves every ghost. Whim's Chaser goes last, so that all targets see the positions before any move. */
export function moveGhosts(level: Level, draft: Draft): void {
  const { ghosts, haunt } = draft;
  if (draft.frightTicks > 0) draft.random = advance(draft.random);
  const chaser = leadChaser(draft);
  let chaserIndex = -1;
  for (let index = 0; index < ghosts.length; index++) {
    if (ghosts[index] === chaser) chaserIndex = index;
    else takeTurn(level, draft, index, chaser);
  }
  if (chaser) takeTurn(level, draft, chaserIndex, chaser);
  // A forced turn can leave the remembered key pointing backwards.
  if (haunt?.wanted && ghosts[haunt.ghost].dir === opposite(haunt.wanted)) haunt.wanted = null;
}
