import { runName, type RunOptions } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { Score } from "../../engine/storage/mod.ts";
import { scoreCategoryOf, type ScoreTable } from "../maze/mod.ts";

/** The score category of a run. */
export function runCategoryOf(slowed: boolean): string {
  return scoreCategoryOf({ mode: "solo" }, slowed);
}

/** The id and the title of a run's table in a category. Each daily run has its own, and all others share one. */
export function runTableOf(options: RunOptions, category: string): Pick<Score, "table" | "title"> {
  return {
    table: `marathon ${options.date ?? "endless"} ${category}`,
    title: `${runName(options)} ${category}`.trim(),
  };
}

/** The table that a run begun now would enter. */
export function runScoresOf(host: CabinetHost, options: RunOptions = { seed: 0 }): ScoreTable {
  const { table, title } = runTableOf(options, runCategoryOf(host.preferences().gameSpeed < 1));
  return { title, scores: host.scores.best(table) };
}

/** The score for a run begun now to beat, or 0 if there is none. */
export function runScoreToBeat(host: CabinetHost, options?: RunOptions): number {
  return runScoresOf(host, options).scores.at(0)?.score ?? 0;
}
