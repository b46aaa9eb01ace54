import { advance, clamp, type Direction, fractionAt, opposite } from "../shared/mod.ts";
import {
  type Draft,
  type Game,
  type Ghost,
  type Input,
  isFrightened,
  report,
  setGhostTimer,
  type Steering,
  steeringOf,
  type WakaPlayer,
  type Writable,
} from "./game.ts";
import { GHOSTS } from "./ghost_table.ts";
import {
  type Cell,
  cellOf,
  distanceSquared,
  exitBit,
  isCentred,
  type Position,
  pxToCentre,
  WAYS,
} from "./grid.ts";
import { indexAt, indexBeside, type Level, neighbour } from "./level.ts";
import { moveActor } from "./movement.ts";
import { ghostSpeed, type LevelRules, pixelsAt } from "./rules.ts";

function nearestPlayer(players: readonly WakaPlayer[], from: Cell): WakaPlayer {
  if (players.length === 1) return players[0];
  const [waka, msWaka] = players;
  return distanceSquared(from, cellOf(msWaka)) < distanceSquared(from, cellOf(waka)) ? msWaka : waka;
}

/** The Chaser that Whim works with: the first that is still on the map. */
function leadChaser({ ghosts }: Game): Ghost | null {
  for (const ghost of ghosts) if (ghost.kind === "chaser" && ghost.present) return ghost;
  return null;
}

/**
 * The cell that a ghost heads for in this state, or null if it is frightened, eaten or steered.
 * When asking for many ghosts, pass `chaser` so that it is looked up only once.
 */
export function targetOf(
  level: Level,
  game: Game,
  index: number,
  chaser: Position | null = leadChaser(game),
): Cell | null {
  const ghost = game.ghosts[index];
  if (!ghost.present || isFrightened(game, index) || steeringOf(game, index)) return null;
  const self = cellOf(ghost);
  const context = { level, chaser, self, prey: nearestPlayer(game.players, self) };
  const type = GHOSTS[ghost.kind];
  const usual = game.modeIndex % 2 === 1 ? type.chase(context) : type.corner(context);
  const target = level.retarget?.(game, index, usual) ?? usual;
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

function steeredWay(ghost: Ghost, { wanted }: Steering, ways: readonly Direction[]): Direction {
  return ways.find((way) => way === wanted) ?? ways.find((way) => way === ghost.dir) ?? ways[0];
}

function chooseWay(level: Level, draft: Draft, index: number, chaser: Position | null): Direction | null {
  const ghost = draft.ghosts[index];
  const ways = ghostWays(level, ghost);
  if (ways.length <= 1) return ways[0] ?? null;
  const steering = steeringOf(draft, index);
  if (steering) return steeredWay(ghost, steering, ways);
  const target = targetOf(level, draft, index, chaser);
  if (target) return nearestWay(level, cellOf(ghost), ways, target);
  // Each ghost draws from the stream of its own starting cell, so their order changes nothing.
  const [column, row] = level.ghosts[index].cell;
  return ways[Math.floor(fractionAt(draft.random, row * level.width + column) * ways.length)];
}

/** Gives a person's key to their ghost. A key for the way behind is dropped. */
export function steerGhost(ghost: Ghost, steering: Writable<Steering>, key: Input | undefined): void {
  if (key && ghost.dir !== opposite(key)) steering.wanted = key;
}

/** A forced turn can leave the remembered key pointing backwards. */
function dropBackwardKey(ghost: Ghost, steering: Writable<Steering>): void {
  if (steering.wanted && ghost.dir === opposite(steering.wanted)) steering.wanted = null;
}

/** Moves an eaten ghost's eyes along the shortest way to its start. Returns whether they are there. */
function moveEyes(level: Level, eyes: Writable<Ghost>, distances: ArrayLike<number>, px: number): boolean {
  for (let left = px; left > 0; left--) {
    if (isCentred(eyes)) {
      const cell = indexAt(level, eyes);
      if (distances[cell] === 0) return true;
      eyes.dir = WAYS[level.exits[cell]].find((way) =>
        distances[indexBeside(level, cell, way)] < distances[cell]
      )!;
    }
    moveActor(level, eyes, eyes.dir!, 1);
  }
  return false;
}

/** An eaten ghost's turn: its eyes run home, wait there, and then it comes back. */
function runHome(level: Level, rules: LevelRules, draft: Draft, index: number): void {
  const ghost = draft.ghosts[index];
  const timers = draft.timers!;
  const { waitsUntil } = timers.ghosts[index];
  if (waitsUntil === null) {
    if (!moveEyes(level, ghost, rules.homeDistances[index], pixelsAt(rules.speeds.eyes, timers.clock))) {
      return;
    }
    ghost.dir = null;
    setGhostTimer(timers, index, { waitsUntil: timers.clock + rules.returnTicks, returned: false });
  } else if (timers.clock >= waitsUntil) {
    ghost.present = true;
    setGhostTimer(timers, index, { waitsUntil, returned: true });
    report(draft, { type: "ghostReturned", ghost: index });
  }
}

/** Moves a ghost that may reach a centre within the tick, and lets it choose there. */
function runThroughCentre(
  level: Level,
  draft: Draft,
  index: number,
  px: number,
  chaser: Position | null,
): void {
  const ghost = draft.ghosts[index];
  for (let left = px; left > 0; left--) {
    if (isCentred(ghost)) ghost.dir = chooseWay(level, draft, index, chaser);
    if (ghost.dir !== null) moveActor(level, ghost, ghost.dir, 1);
  }
}

/** Moves each ghost at its own speed, unless it is still waiting at its start. */
function runGhosts(level: Level, rules: LevelRules, draft: Draft): void {
  const { ghosts } = draft;
  const { clock, ghosts: timers } = draft.timers!;
  const lead = leadChaser(draft);
  const chaser = lead && { x: lead.x, y: lead.y };
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    if (!ghost.present) runHome(level, rules, draft, index);
    else if (clock >= timers[index].waitsUntil!) {
      const px = pixelsAt(ghostSpeed(rules, draft, index), clock);
      if (ghost.dir !== null && pxToCentre(ghost, ghost.dir) >= px) moveActor(level, ghost, ghost.dir, px);
      else runThroughCentre(level, draft, index, px, chaser);
    }
  }
}

/** At Classic's speeds a tick is one stride: every ghost chooses, and only then do they move. */
function strideGhosts(level: Level, draft: Draft): void {
  const { ghosts } = draft;
  let chaser: Ghost | null | undefined;
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    if (!isCentred(ghost) || !ghost.present) continue;
    if (chaser === undefined) chaser = leadChaser(draft);
    ghost.dir = chooseWay(level, draft, index, chaser);
  }
  const { speed } = level.settings;
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    if (ghost.present && ghost.dir !== null) moveActor(level, ghost, ghost.dir, speed);
  }
}

/** Moves every ghost for one tick. All targets come from the positions before any has moved. */
export function moveGhosts(level: Level, draft: Draft): void {
  const { ghosts, haunt } = draft;
  if (draft.frightTicks > 0) draft.random = advance(draft.random);
  if (level.rules) runGhosts(level, level.rules, draft);
  else strideGhosts(level, draft);
  if (haunt) dropBackwardKey(ghosts[haunt.ghost], haunt);
  draft.steering?.forEach((steering, index) => steering && dropBackwardKey(ghosts[index], steering));
}
