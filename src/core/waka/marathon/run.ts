import { checkDate, hashText } from "../../shared/mod.ts";

/** Which run to play. */
export interface RunOptions {
  /** Picks every maze and every throw of the die: a whole number below 2³². */
  readonly seed: number;
  /** Only in a daily run: its UTC date, such as `2031-04-09`. */
  readonly date?: string;
}

/** The phases between two stages: `cleared`, then `choosing`, then one of the other two. */
export type RunPhase = "cleared" | "choosing" | "holding" | "rolling";

/** What a roll can do to a stage. */
export type Twist = "darkness" | "fifthGhost" | "cans" | "noRest" | "quickGhosts" | "oneWay";

/** What the player does with the pot. */
export type Choice = "hold" | "roll";

/** What a Marathon state holds besides the stage being played. */
export interface Run {
  /** The stage, from 1. */
  readonly stage: number;
  /** This stage's twist, or null if it is plain. */
  readonly twist: Twist | null;
  /** The last throw, 1 to 6, or null if the last choice was to hold. */
  readonly die: number | null;
  /** Points that a hold would bank, and that a catch would lose. */
  readonly pot: number;
  /** What a clear's bonus is multiplied by. A roll raises it, a hold keeps it, and a catch sets it back to 1. */
  readonly multiplier: number;
  /** The tick at which this stage began. */
  readonly stageStart: number;
  /** Catches in this stage. */
  readonly stageCatches: number;
  /** How many of this stage's bonus items have appeared. */
  readonly bonusesShown: number;
  /** While a bonus item stands at Waka's start, the `timers.clock` at which it goes. */
  readonly bonusUntil: number | null;
  /** The score that earns the next life. */
  readonly nextLifeAt: number;
}

/** Something that happens only in Marathon. */
export type RunEvent =
  | { readonly type: "stageStarted"; readonly stage: number }
  | {
    readonly type: "stageCleared";
    readonly stage: number;
    readonly bonus: number;
    readonly catches: number;
  }
  | { readonly type: "bonusShown" }
  | { readonly type: "ateBonus"; readonly points: number }
  | { readonly type: "extraLife" }
  | { readonly type: "held"; readonly points: number }
  | { readonly type: "rolled"; readonly die: number }
  | { readonly type: "potLost"; readonly points: number };

/** The keys that make each choice in the phase `choosing`. They are part of the replay format. */
export const CHOICE_KEYS = { hold: "left", roll: "right" } as const;

/** The stages of a daily run. */
export const DAILY_STAGES = 5;

/** The seed of a date's daily run. */
export function dailySeed(date: string): number {
  return hashText(`marathon ${date}`);
}

/**
 * The run that everyone gets on a UTC date.
 *
 * @throws {RangeError} Unless the date is written as `2031-04-09`.
 */
export function dailyRun(date: string): RunOptions {
  checkDate(date);
  return { seed: dailySeed(date), date };
}

/** What people call a run. */
export function runName({ date }: RunOptions): string {
  return date === undefined ? "Marathon" : `Daily run ${date}`;
}
