import type { LevelSource, NamedMaze } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { type Brand, type Painter, paintScoreTable } from "../../engine/draw/mod.ts";
import { BACK, type Button, CONFIRM, type PointerInput, type Scene } from "../../engine/scenes/mod.ts";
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
function scoresNow(host: CabinetHost, { maze, lineup }: MazeSetup): Score[] {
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

/** A table of high scores in words. */
export function scoresInWords(scores: readonly Score[]): string {
  const places = scores.map(({ initials, score }, at) => `Number ${at + 1}, ${initials}, ${score}.`);
  return `High scores: ${places.join(" ") || "none yet."}`;
}

/** The high scores of the maze and the way of playing that are on a cabinet's title. */
export class ScoreTableScene implements Scene {
  constructor(
    private readonly host: CabinetHost,
    private readonly brand: Brand,
    private readonly setup: MazeSetup,
    private readonly done: () => void,
  ) {}

  point({ phase }: PointerInput): void {
    if (phase === "down") this.done();
  }

  buttons(): readonly Button[] {
    return [{ ...BACK, keys: [...BACK.keys, ...CONFIRM.keys], label: "Back", press: this.done }];
  }

  speech(): string {
    return `${this.#title()}. ${scoresInWords(scoresNow(this.host, this.setup))}`;
  }

  paint(painter: Painter): void {
    paintScoreTable(painter, this.brand, this.#title().toUpperCase(), scoresNow(this.host, this.setup));
  }

  #title(): string {
    return tableTitle(this.setup.maze, currentScoreCategory(this.host, this.setup.lineup));
  }
}
