import type { Lookahead, Search, SearchPath } from "./lookahead.ts";

/** The shape of a beam search, and what it seeks. */
export interface Beam {
  /** How many moves it tries at each depth, from the best lines first. */
  readonly width: number;
  /** How many moves it looks ahead. */
  readonly depth: number;
  /** What the last move of a line adds to its worth. */
  worthOf(move: SearchPath, before: SearchPath): number;
}

interface Candidate {
  readonly line: SearchPath;
  readonly worth: number;
}

/** The most promising lines from `start`, best first: the deepest that survive, or one that wins. */
export function* bestLines(foresight: Lookahead, start: SearchPath, beam: Beam): Search<SearchPath[]> {
  let kept: Candidate[] = [{ line: start, worth: 0 }];
  for (let depth = 0; depth < beam.depth; depth++) {
    // One line for each pose, or the beam fills up with near copies that all run into the same trap.
    const byPose = new Map<number, Candidate>();
    let tries = 0;
    for (const parent of kept) {
      if (tries >= beam.width && byPose.size > 0) break;
      for (const key of foresight.keys(parent.line.game)) {
        yield;
        tries++;
        const line = foresight.extend(parent.line, key);
        if (!line) continue;
        if (line.game.phase === "won") return [line];
        const pose = foresight.pose(line.game);
        const worth = parent.worth + beam.worthOf(line, parent.line);
        if (worth > (byPose.get(pose)?.worth ?? -Infinity)) byPose.set(pose, { line, worth });
      }
    }
    if (byPose.size === 0) break;
    kept = [...byPose.values()].sort((a, b) => b.worth - a.worth);
  }
  return kept.map(({ line }) => line);
}
