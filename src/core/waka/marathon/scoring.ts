import { TICKS_PER_SECOND } from "../../shared/mod.ts";
import { type Draft, report, type RunGame, type Timers } from "../game.ts";
import { toCell } from "../grid.ts";
import type { Level } from "../level.ts";
import type { Run } from "./run.ts";

// Every number in this file belongs to the Marathon replay's version.

/** The next state of a run while it is built. Its `run` is shared with the state before: replace it whole. */
export interface RunDraft extends Draft {
  timers: Timers;
  run: Run;
}

/** The score that earns the first extra life. */
export const FIRST_LIFE_AT = 10_000;
const NEXT_LIFE_AFTER = 50_000;
const MOST_LIVES = 5;

/** The shares of a stage's fruit, once eaten, that bring out a bonus item. */
export const BONUS_AT_PERCENT: readonly number[] = [30, 70];
const BONUS_TICKS = 9 * TICKS_PER_SECOND;

const CLEAR_POINTS = 1500;
const PAR_SECONDS = 150;
const POINTS_PER_SECOND_UNDER_PAR = 20;

/** What a stage's bonus item is worth. */
export function bonusPoints(stage: number): number {
  return Math.min(100 * stage, 5000);
}

/** What clearing the stage in this state would pay into the pot. Each catch in the stage halves it. */
export function clearBonus({ tick, run }: RunGame): number {
  const seconds = Math.floor((tick - run.stageStart) / TICKS_PER_SECOND);
  const points = CLEAR_POINTS + POINTS_PER_SECOND_UNDER_PAR * Math.max(0, PAR_SECONDS - seconds);
  return 10 * Math.floor(points * run.stage / 2 ** run.stageCatches / 10) * run.multiplier;
}

/** Brings out, hands over or takes away the bonus item, after a tick of play. */
export function runBonusItem(level: Level, draft: RunDraft): void {
  const { run, timers: { clock } } = draft;
  const eaten = level.fruitTotal - draft.fruitLeft;
  if (
    run.bonusesShown < BONUS_AT_PERCENT.length &&
    100 * eaten >= BONUS_AT_PERCENT[run.bonusesShown] * level.fruitTotal
  ) {
    draft.run = { ...run, bonusesShown: run.bonusesShown + 1, bonusUntil: clock + BONUS_TICKS };
    return report(draft, { type: "bonusShown" });
  }
  if (run.bonusUntil === null) return;
  const [waka] = draft.players;
  const [column, row] = level.starts[0];
  const reached = toCell(waka.x) === column && toCell(waka.y) === row;
  if (reached || clock >= run.bonusUntil) draft.run = { ...run, bonusUntil: null };
  if (!reached) return;
  const points = bonusPoints(run.stage);
  waka.score += points;
  report(draft, { type: "ateBonus", points });
}

/** Gives a life for each mark that the score has passed. One past the most lives is not kept for later. */
export function awardLives(draft: RunDraft): void {
  while (draft.players[0].score >= draft.run.nextLifeAt) {
    draft.run = { ...draft.run, nextLifeAt: draft.run.nextLifeAt + NEXT_LIFE_AFTER };
    if (draft.lives >= MOST_LIVES) continue;
    draft.lives++;
    report(draft, { type: "extraLife" });
  }
}

/** Pays a clear's bonus into the pot. */
export function payClear(draft: RunDraft): void {
  const { run } = draft;
  const bonus = clearBonus(draft);
  draft.run = { ...run, pot: run.pot + bonus, bonusUntil: null };
  report(draft, { type: "stageCleared", stage: run.stage, bonus, catches: run.stageCatches });
}

/** Moves the pot into the score. The multiplier stays: were it lost too, rolling would never pay. */
export function bankPot(draft: RunDraft): void {
  const { pot } = draft.run;
  draft.players[0].score += pot;
  draft.run = { ...draft.run, pot: 0, die: null };
  report(draft, { type: "held", points: pot });
}

/** Takes what a catch costs besides the life: the pot, the multiplier and any bonus item. */
export function losePot(draft: RunDraft): void {
  const { pot, stageCatches } = draft.run;
  draft.run = { ...draft.run, pot: 0, multiplier: 1, bonusUntil: null, stageCatches: stageCatches + 1 };
  if (pot > 0) report(draft, { type: "potLost", points: pot });
}
