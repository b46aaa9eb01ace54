// What `waka bot` and `waka marathon` share.
import { brief, SEED_LIMIT } from "../../core/shared/mod.ts";
import { type Skill, SKILLS } from "../../core/waka/mod.ts";
import { UsageError } from "../command.ts";

/** The most games that one command plays. */
export const MAX_GAMES = 100_000;

/** A run of games. Each takes the seed after the last one's, for the game and the bot alike. */
export interface Series {
  /** How well our bot plays. */
  readonly skill: Skill;
  readonly seed: number;
  readonly games: number;
}

/** Each game's seed. */
export function seedsOf({ seed, games }: Series): number[] {
  return Array.from({ length: games }, (_, played) => (seed + played) % SEED_LIMIT);
}

/** Reads `--level`. */
export function skillOf(text = "hard"): Skill {
  const skill = SKILLS.find((skill) => skill === text.toLowerCase());
  if (skill) return skill;
  throw new UsageError(`--level needs easy, normal or hard, not "${brief(text)}".`);
}
