import type { LevelSource, NamedMaze } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { Score } from "../../engine/storage/mod.ts";
import { type Lineup, type MazeSetup, scoreCategoryOf } from "./lineup.ts";
import { mazeId } from "./maze_library.ts";

/** The way of playing that a game begun now would count under. */
export function currentScoreCategory(host: CabinetHost, lineup: Lineup): string {
  return scoreCategoryOf(lineup, host.preferences().gameSpeed < 1);
}

/** What people call the high scores of a maze and a way of playing. */
export function tableTitle({ name }: NamedMaze, category: string): string {
  return `${name} ${category}`.trim();
}

/** The high scores that a game begun now would compete with. */
export function scoresNow(host: CabinetHost, { maze, lineup }: MazeSetup): Score[] {
  return host.scores.best(tableFor(maze.source, currentScoreCategory(host, lineup)));
}

/** The score for a game begun now to beat, or 0 if there is none. */
export function scoreToBeat(host: CabinetHost, setup: MazeSetup): number {
  return scoresNow(host, setup).at(0)?.score ?? 0;
}

/** The table for a way of playing on these cells and settings, whatever the maze is called. */
export function tableFor(source: LevelSource, category: string): string {
  return `${mazeId({ name: "maze", source })} ${category}`;
}
