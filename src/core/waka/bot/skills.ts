/** How well the bot plays. */
export type Skill = "easy" | "normal" | "hard";

/** The skills, weakest first. */
export const SKILLS: readonly Skill[] = ["easy", "normal", "hard"];

/** All that sets one skill apart from another. */
export interface SkillSettings {
  /** How far ahead it looks for fruit. */
  readonly planCells: number;
  /** How far beyond a plan's end it checks that it can stay alive. */
  readonly escapeCells: number;
  /** How long it takes to notice that a ghost has not done what it expected. */
  readonly reactionTicks: number;
  /** Whether it uses a `RollingBeam` with `Tactics`, in the games that suit them. */
  readonly tactical?: boolean;
}

/** The settings of each skill. */
export const SKILL_SETTINGS: Readonly<Record<Skill, SkillSettings>> = {
  easy: { planCells: 2, escapeCells: 1, reactionTicks: 48 },
  normal: { planCells: 4, escapeCells: 4, reactionTicks: 38 },
  hard: { planCells: 16, escapeCells: 100, reactionTicks: 15, tactical: true },
};
