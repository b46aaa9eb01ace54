import { type Direction, opposite } from "../../shared/mod.ts";
import type { Game } from "../game.ts";
import { type Cell, cellOf, distanceSquared, WAYS } from "../grid.ts";
import { neighbour } from "../level.ts";
import type { MoveEvaluator } from "./evaluator.ts";
import type { Lookahead, Search, SearchPath } from "./lookahead.ts";

/** The shape of a beam search, and what it seeks. */
interface Beam {
  /** How many moves it tries at each depth, from the best paths first. */
  readonly width: number;
  /** How many moves it looks ahead. */
  readonly depth: number;
  /** Says what each move adds to a path's worth. */
  readonly evaluator: MoveEvaluator;
}

interface Candidate {
  readonly path: SearchPath;
  readonly worth: number;
}

/** The most promising paths from `start`, best first: the deepest that survive, or one that wins. */
export function* beamSearch(lookahead: Lookahead, start: SearchPath, beam: Beam): Search<SearchPath[]> {
  let kept: Candidate[] = [{ path: start, worth: 0 }];
  for (let depth = 0; depth < beam.depth; depth++) {
    // One path for each pose, or the beam fills up with near copies that all run into the same trap.
    const byPose = new Map<number, Candidate>();
    let tries = 0;
    for (const parent of kept) {
      if (tries >= beam.width && byPose.size > 0) break;
      for (const key of lookahead.keys(parent.path.game)) {
        yield;
        tries++;
        const path = lookahead.extend(parent.path, key);
        if (!path) continue;
        if (path.game.phase === "won") return [path];
        const pose = lookahead.pose(path.game);
        const worth = parent.worth + beam.evaluator.evaluate(path, parent.path);
        if (worth > (byPose.get(pose)?.worth ?? -Infinity)) byPose.set(pose, { path, worth });
      }
    }
    if (byPose.size === 0) break;
    kept = [...byPose.values()].sort((a, b) => b.worth - a.worth);
  }
  return kept.map(({ path }) => path);
}

/** What an escape must achieve, and with how much effort. */
interface Escape {
  /** The depth at which a path counts as safe. */
  readonly depth: number;
  /** The most moves to try. */
  readonly tries: number;
  /** The keys to try first, by depth: those of an earlier plan. */
  readonly hints: readonly Direction[];
}

/** Whether a path wins, or is still alive at `depth`. */
export function isSafe(path: SearchPath, depth: number): boolean {
  return path.depth >= depth || path.game.phase === "won";
}

/** How far a cell is from the nearest ghost in a straight line, squared. */
export function clearanceAt(game: Game, cell: Cell): number {
  let clearance = Number.MAX_SAFE_INTEGER;
  for (const ghost of game.ghosts) {
    if (ghost.present) clearance = Math.min(clearance, distanceSquared(cell, cellOf(ghost)));
  }
  return clearance;
}

/** The keys to try in a state, the most promising last. Within a corridor it turns back only if told to. */
function keysIn(lookahead: Lookahead, game: Game, mayTurnBack: boolean): Direction[] {
  const self = lookahead.self(game);
  const back = opposite(self.dir);
  const ways = WAYS[lookahead.exits(game)];
  const keys = ways.filter((way) => way !== back);
  const clearanceOf = (way: Direction): number =>
    clearanceAt(game, neighbour(lookahead.level, cellOf(self), way));
  keys.sort((a, b) => clearanceOf(a) - clearanceOf(b));
  if (ways.includes(back) && (mayTurnBack || keys.length !== 1)) keys.unshift(back);
  return keys.length > 0 ? keys : [self.dir];
}

/** Searches depth first for a way to stay alive after `from`. Gives a safe path, or else the longest. */
export function* longestEscape(lookahead: Lookahead, from: SearchPath, escape: Escape): Search<SearchPath> {
  const open: { path: SearchPath; key: Direction; hinted: boolean }[] = [];
  const seen = new Set<number>();
  const branchAt = (path: SearchPath, hinted: boolean): void => {
    const hint = hinted ? escape.hints[path.depth] : undefined;
    for (const key of keysIn(lookahead, path.game, path === from)) {
      if (key !== hint) open.push({ path, key, hinted: false });
    }
    if (hint) open.push({ path, key: hint, hinted: true });
  };
  let longest = from;
  branchAt(from, true);
  for (let tries = 0; tries < escape.tries && open.length > 0 && !isSafe(longest, escape.depth); tries++) {
    yield;
    const branch = open.pop()!;
    const path = lookahead.extend(branch.path, branch.key);
    if (!path) continue;
    if (path.depth > longest.depth || path.game.phase === "won") longest = path;
    // The same pose at the same time most likely leads to the same result.
    const visit = lookahead.pose(path.game) * (escape.depth + 1) + path.depth;
    if (!seen.has(visit)) branchAt(path, branch.hinted);
    seen.add(visit);
  }
  return longest;
}
