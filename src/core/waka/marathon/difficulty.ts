// Every number in this file belongs to the Marathon replay's version.

/** How hard a stage is. */
export interface Difficulty {
  readonly cellsPerSecond: number;
  /** The ghosts' speed, as a share of Waka's. */
  readonly ghostPercent: number;
  readonly frightSeconds: number;
  /** The length of each SCATTER spell. */
  readonly scatterSeconds: number;
  /** The time between one ghost's start and the next one's. */
  readonly releaseSeconds: number;
}

/** A stage in the terms that a twist changes. */
export interface StagePlan extends Difficulty {
  readonly rows: readonly string[];
  readonly oneWay?: boolean;
  readonly sightCells?: number;
}

/** Values between two rows rise evenly. After the last, only the ghosts' speed goes on rising. */
const CURVE: readonly (Difficulty & { readonly stage: number })[] = [
  { stage: 1, cellsPerSecond: 5, ghostPercent: 75, frightSeconds: 7, scatterSeconds: 7, releaseSeconds: 2 },
  {
    stage: 5,
    cellsPerSecond: 6.5,
    ghostPercent: 93,
    frightSeconds: 4,
    scatterSeconds: 5,
    releaseSeconds: 1.5,
  },
  {
    stage: 13,
    cellsPerSecond: 8,
    ghostPercent: 100,
    frightSeconds: 1.5,
    scatterSeconds: 2,
    releaseSeconds: 1,
  },
  { stage: 17, cellsPerSecond: 8, ghostPercent: 104, frightSeconds: 0, scatterSeconds: 0, releaseSeconds: 1 },
];

const BREATHER_EVERY = 4;

/** Whether a stage has the long fright of stage 1. */
export function isBreather(stage: number): boolean {
  return stage % BREATHER_EVERY === 0;
}

/** How hard a stage is without a twist. */
export function difficultyOf(stage: number): Difficulty {
  const from = CURVE.findLast((row) => row.stage <= stage)!;
  const to = CURVE.find((row) => row.stage > stage) ??
    { ...from, stage: from.stage + 1, ghostPercent: from.ghostPercent + 1 };
  const at = (key: keyof Difficulty): number =>
    from[key] + (to[key] - from[key]) * (stage - from.stage) / (to.stage - from.stage);
  return {
    cellsPerSecond: at("cellsPerSecond"),
    ghostPercent: at("ghostPercent"),
    frightSeconds: isBreather(stage) ? CURVE[0].frightSeconds : at("frightSeconds"),
    scatterSeconds: at("scatterSeconds"),
    releaseSeconds: at("releaseSeconds"),
  };
}
