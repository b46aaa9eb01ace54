import type { Random } from "../../random/random.ts";
import { type Direction, opposite, WAYS } from "../grid.ts";
import type { Foresight, Line, Search } from "./foresight.ts";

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
export function isSafe(line: Line, depth: number): boolean {
  return line.depth >= depth || line.game.phase === "won";
}

/** The keys to try after a line, the first last. It turns back only where that opens a real choice. */
function keysAfter(foresight: Foresight, line: Line, mayTurnBack: boolean, random: Random): Direction[] {
  const { game } = line;
  const { dir } = foresight.self(game);
  const exits = foresight.level.exits[foresight.cell(game)];
  const onward = WAYS[exits].filter((way) => way !== opposite(dir));
  const turn = random.below(onward.length);
  const keys = [...onward.slice(turn), ...onward.slice(0, turn)];
  if (onward.length < WAYS[exits].length && (mayTurnBack || onward.length !== 1)) keys.unshift(opposite(dir));
  return keys.length > 0 ? keys : [dir];
}

/** Searches depth first for a way to stay alive after `from`. Gives a safe line, or else the longest. */
export function* longestEscape(
  foresight: Foresight,
  from: Line,
  escape: Escape,
  random: Random,
): Search<Line> {
  const open: { line: Line; key: Direction; hinted: boolean }[] = [];
  const seen = new Set<number>();
  const branchAt = (line: Line, hinted: boolean): void => {
    const hint = hinted ? escape.hints[line.depth] : undefined;
    for (const key of keysAfter(foresight, line, line === from, random)) {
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
