import { type Direction, opposite } from "../../shared/mod.ts";
import type { Game } from "../game.ts";
import { type Cell, cellOf, distanceSquared, WAYS } from "../grid.ts";
import { neighbour } from "../level.ts";
import type { Lookahead, Search, SearchPath } from "./lookahead.ts";

/** What an escape must achieve, and with how much effort. */
export interface Escape {
  /** The depth at which a line counts as safe. */
  readonly depth: number;
  /** The most moves to try. */
  readonly tries: number;
  /** The keys to try first, by depth: those of an earlier plan. */
  readonly hints: readonly Direction[];
}

/** Whether a line wins, or is still alive at `depth`. */
export function isSafe(line: SearchPath, depth: number): boolean {
  return line.depth >= depth || line.game.phase === "won";
}

/** How far a cell is from the nearest ghost in a straight line, squared. */
function roomAt(game: Game, cell: Cell): number {
  let room = Number.MAX_SAFE_INTEGER;
  for (const ghost of game.ghosts) {
    if (ghost.present) room = Math.min(room, distanceSquared(cell, cellOf(ghost)));
  }
  return room;
}

/** The keys to try in a state, the most hopeful last. Within a corridor it turns back only if told to. */
function keysIn(foresight: Lookahead, game: Game, mayTurnBack: boolean): Direction[] {
  const self = foresight.self(game);
  const back = opposite(self.dir);
  const ways = WAYS[foresight.level.exits[foresight.cell(game)]];
  const roomBy = (way: Direction): number => roomAt(game, neighbour(foresight.level, cellOf(self), way));
  const keys = ways.filter((way) => way !== back);
  if (keys.length > 1) keys.sort((a, b) => roomBy(a) - roomBy(b));
  if (ways.includes(back) && (mayTurnBack || keys.length !== 1)) keys.unshift(back);
  return keys.length > 0 ? keys : [self.dir];
}

/** Searches depth first for a way to stay alive after `from`. Gives a safe line, or else the longest. */
export function* longestEscape(
  foresight: Lookahead,
  from: SearchPath,
  escape: Escape,
): Search<SearchPath> {
  const open: { line: SearchPath; key: Direction; hinted: boolean }[] = [];
  const seen = new Set<number>();
  const branchAt = (line: SearchPath, hinted: boolean): void => {
    const hint = hinted ? escape.hints[line.depth] : undefined;
    for (const key of keysIn(foresight, line.game, line === from)) {
      if (key !== hint) open.push({ line, key, hinted: false });
    }
    if (hint) open.push({ line, key: hint, hinted: true });
  };
  let longest = from;
  branchAt(from, true);
  for (let tries = 0; tries < escape.tries && open.length > 0 && !isSafe(longest, escape.depth); tries++) {
    yield;
    const branch = open.pop()!;
    const line = foresight.extend(branch.line, branch.key);
    if (!line) continue;
    if (line.depth > longest.depth || line.game.phase === "won") longest = line;
    // The same pose at the same time has most likely the same fate.
    const visit = foresight.pose(line.game) * (escape.depth + 1) + line.depth;
    if (!seen.has(visit)) branchAt(line, branch.hinted);
    seen.add(visit);
  }
  return longest;
}
