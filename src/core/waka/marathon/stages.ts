import { fractionAt, SEED_LIMIT, TICKS_PER_SECOND, toTicks } from "../../shared/mod.ts";
import type { GhostKind } from "../ghost_table.ts";
import { buildLevel, type Level } from "../level.ts";
import { generateMaze } from "../mazes/generate.ts";
import { speedOf } from "../rules.ts";
import { DEFAULT_SETTINGS } from "../settings.ts";
import { withRules } from "../with_rules.ts";
import { difficultyOf, type StagePlan } from "./difficulty.ts";
import type { Twist } from "./run.ts";
import { TWISTS } from "./twists.ts";

// Every number in this file belongs to the Marathon replay's version.

const DIE_FACES = 6;
const CHASE_SECONDS = 20;
const FRIGHTENED_PERCENT = 60;
const EYES_PERCENT = 200;
const HURRY = [{ fruitLeft: 10, percent: 10 }, { fruitLeft: 20, percent: 5 }] as const;
const RELEASE_ORDER: readonly GhostKind[] = ["chaser", "ambusher", "whim", "ignorant", "plain"];
const RETURN_TICKS = 2 * TICKS_PER_SECOND;
const FREEZE_TICKS = 20;

const STREAMS = ["maze", "ghosts", "die"] as const;

/** A whole number below 2³² that depends only on the run's seed and the stage, so never on how it is played. */
export function stageSeed(seed: number, stage: number, use: typeof STREAMS[number]): number {
  return fractionAt(seed, stage * STREAMS.length + STREAMS.indexOf(use)) * SEED_LIMIT;
}

/** What the die shows if the player rolls before a stage. */
export function stageThrow(seed: number, stage: number): number {
  return 1 + stageSeed(seed, stage, "die") % DIE_FACES;
}

/** The cells of a stage's maze, before any twist. It takes a few milliseconds. */
export function stageRows(seed: number, stage: number): readonly string[] {
  return generateMaze(stageSeed(seed, stage, "maze")).rows;
}

/** A stage as a level for the one `step`. */
export function stageLevel(rows: readonly string[], stage: number, twist: Twist | null): Level {
  const plain: StagePlan = { ...difficultyOf(stage), rows };
  const plan = { ...plain, ...twist && TWISTS[twist].change(plain) };
  const level = buildLevel({
    rows: plan.rows,
    settings: {
      ...DEFAULT_SETTINGS,
      modeLengths: [plan.scatterSeconds, CHASE_SECONDS],
      frightenedLength: plan.frightSeconds,
      sodaLength: plan.frightSeconds,
    },
  });
  const speed = (percent: number): number => speedOf(plan.cellsPerSecond, percent);
  return withRules(level, {
    speeds: {
      player: speed(100),
      ghost: speed(plan.ghostPercent),
      frightened: speed(Math.min(FRIGHTENED_PERCENT, plan.ghostPercent)),
      eyes: speed(EYES_PERCENT),
    },
    hurry: HURRY.map(({ fruitLeft, percent }) => ({ fruitLeft, speed: speed(plan.ghostPercent + percent) })),
    releaseTicks: level.ghosts.map(({ kind }) => toTicks(RELEASE_ORDER.indexOf(kind) * plan.releaseSeconds)),
    returnTicks: RETURN_TICKS,
    freezeTicks: FREEZE_TICKS,
    oneWay: plan.oneWay,
    sightCells: plan.sightCells,
  });
}
