import { type Score, tableFor } from "../../engine/storage/scores.ts";
import type { NamedMaze } from "../../core/waka/files/link.ts";
import type { CabinetHost } from "../../engine/cabinet/host.ts";
import { type Lineup, type MazeSetup, scoreCategoryOf } from "./lineup.ts";

/** The way of playing that a game begun now would count under. */
export function currentScoreCategory(host: CabinetHost, lineup: Lineup): string {
  return scoreCategoryOf(lineup, host.preferences().gameSpeed < 1);
}

/** What people call the high scores of a maze and a way of playing. */
export function tableTitle({ name }: NamedMaze, way: string): string {
  return `${name} ${way}`.trim();
}

/** The high scores that a game begun now would compete with. */
export function scoresNow(host: CabinetHost, { maze, lineup }: MazeSetup): Score[] {
  return host.scores.best(tableFor(maze.source, currentScoreCategory(host, lineup)));
}

/** The score for a game begun now to beat, or 0 if there is none. */
export function scoreToBeat(host: CabinetHost, setup: MazeSetup): number {
  return scoresNow(host, setup).at(0)?.score ?? 0;
}
