import { TICKS_PER_SECOND } from "../shared/mod.ts";
import { type Game, isFrightened } from "./game.ts";
import { CELL_PX } from "./grid.ts";

/** Speeds are in this many parts of a pixel a tick. */
export const PARTS_PER_PX = 1024;
const PART_BITS = Math.log2(PARTS_PER_PX);

/** How fast each actor goes, in 1,024ths of a pixel a tick. */
export interface Speeds {
  /** Waka and Ms. Waka. */
  readonly player: number;
  /** A ghost that hunts. */
  readonly ghost: number;
  /** A frightened ghost. */
  readonly frightened: number;
  /** The eyes of an eaten ghost. */
  readonly eyes: number;
}

/** How a level differs from Classic. A game of such a level has `timers`. */
export interface RuleChanges {
  /** They take the place of the `speed` setting. */
  readonly speeds: Speeds;
  /** A Chaser's speed once no more than `fruitLeft` are left. The first entry that fits counts. */
  readonly hurry: readonly { readonly fruitLeft: number; readonly speed: number }[];
  /** The speed that every ghost gains each `everyTicks` since everyone stood on their starts, and the most that it gains. */
  readonly gain?: { readonly everyTicks: number; readonly speed: number; readonly most: number };
  /** For each ghost, the ticks of play after which it leaves its start. A missing entry is 0. */
  readonly releaseTicks: readonly number[];
  /** How long an eaten ghost's eyes wait at its start before it hunts again. */
  readonly returnTicks: number;
  /** How long everything stands still when a ghost is eaten. */
  readonly freezeTicks: number;
  /** Whether the players are barred from turning back. */
  readonly oneWay?: boolean;
  /** How far Waka can see, in cells. Only the drawing heeds it. */
  readonly sightCells?: number;
}

/** A level's rule changes, with their look-up tables. */
export interface LevelRules extends RuleChanges {
  /** For each ghost, every cell's walking distance from its start. */
  readonly homeDistances: readonly ArrayLike<number>[];
}

/** The speed that is `percent` of so many cells a second. */
export function speedOf(cellsPerSecond: number, percent: number): number {
  return Math.round(cellsPerSecond * CELL_PX * PARTS_PER_PX / TICKS_PER_SECOND * percent / 100);
}

/** The parts of a pixel that an actor has gathered and not yet moved, after `clock` ticks at one speed. */
export function gatheredParts(speed: number, clock: number): number {
  return Math.imul(speed, clock) & (PARTS_PER_PX - 1);
}

/** The whole pixels that an actor moves in the tick after `clock`. */
export function pixelsAt(speed: number, clock: number): number {
  return (gatheredParts(speed, clock) + speed) >> PART_BITS;
}

/** The speed of a ghost that is on the map, whether or not it is waiting. */
export function ghostSpeed(rules: LevelRules, game: Game, index: number): number {
  const { gain } = rules;
  const speed = speedBeforeGain(rules, game, index);
  if (!gain) return speed;
  return speed + Math.min(gain.most, gain.speed * Math.floor(game.timers!.clock / gain.everyTicks));
}

function speedBeforeGain({ speeds, hurry }: LevelRules, game: Game, index: number): number {
  if (isFrightened(game, index)) return speeds.frightened;
  if (game.ghosts[index].kind !== "chaser") return speeds.ghost;
  for (let at = 0; at < hurry.length; at++) if (game.fruitLeft <= hurry[at].fruitLeft) return hurry[at].speed;
  return speeds.ghost;
}
