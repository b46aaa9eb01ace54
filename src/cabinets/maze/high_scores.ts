import type { LevelSource, NamedMaze } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { type Brand, type Painter, paintScoreTable } from "../../engine/draw/mod.ts";
import { BACK, type Button, CONFIRM, type PointerInput, type Scene } from "../../engine/scenes/mod.ts";
import type { Score } from "../../engine/storage/mod.ts";
import { type MazeSetup, scoreCategoryOf } from "./lineup.ts";
import { mazeId } from "./maze_library.ts";

/** A table of high scores, best first. */
export interface ScoreTable {
  readonly title: string;
  readonly scores: readonly Score[];
}

/** The score to beat is painted in every frame, and hashing the maze each time would be the costliest part. */
const idsBySource = new WeakMap<LevelSource, string>();

/** The id of a category's table for these cells and settings, whatever the maze is called. */
export function tableFor(source: LevelSource, category: string): string {
  const id = idsBySource.get(source) ?? mazeId({ name: "maze", source });
  idsBySource.set(source, id);
  return `${id} ${category}`;
}

/** The title of a category's table for a maze. */
export function tableTitle({ name }: NamedMaze, category: string): string {
  return `${name} ${category}`.trim();
}

/** A maze's table in a category: by default, the one that a game begun now would enter. */
export function scoreTableOf(host: CabinetHost, { maze, lineup }: MazeSetup, category?: string): ScoreTable {
  category ??= scoreCategoryOf(lineup, host.preferences().gameSpeed < 1);
  return { title: tableTitle(maze, category), scores: host.scores.best(tableFor(maze.source, category)) };
}

/** The score for a game begun now to beat, or 0 if there is none. */
export function scoreToBeat(host: CabinetHost, setup: MazeSetup): number {
  return scoreTableOf(host, setup).scores.at(0)?.score ?? 0;
}

/** Paints a table over the whole screen. */
export function paintHighScores(painter: Painter, brand: Brand, { title, scores }: ScoreTable): void {
  paintScoreTable(painter, brand, title.toUpperCase(), scores);
}

/** A table of high scores in words. */
export function scoresInWords(scores: readonly Score[]): string {
  const places = scores.map(({ initials, score }, at) => `Number ${at + 1}, ${initials}, ${score}.`);
  return `High scores: ${places.join(" ") || "none yet."}`;
}

/** Shows any table of high scores. `table` is read for each picture, as another tab may add to it. */
export class ScoreTableScene implements Scene {
  constructor(readonly brand: Brand, readonly table: () => ScoreTable, private readonly done: () => void) {}

  point({ phase }: PointerInput): void {
    if (phase === "down") this.done();
  }

  buttons(): readonly Button[] {
    return [{ ...BACK, keys: [...BACK.keys, ...CONFIRM.keys], label: "Back", press: this.done }];
  }

  speech(): string {
    const { title, scores } = this.table();
    return `${title}. ${scoresInWords(scores)}`;
  }

  paint(painter: Painter): void {
    paintHighScores(painter, this.brand, this.table());
  }
}
