/** Every trophy, in the shelf's order. The ids are stored, so they never change. */
export const TROPHY_IDS = [
  "eat-ghost",
  "clear-maze",
  "no-life-lost",
  "four-on-a-can",
  "clear-furnace",
  "pig-win",
  "pig-big-turn",
  "pig-perfect-bot",
  "ghost-catch",
  "ghost-hard-win",
  "clear-together",
  "clear-own-maze",
  "run-triple-bonus",
  "run-daily",
  "run-stage-10",
] as const;

/** The lasting name of a trophy. */
export type TrophyId = typeof TROPHY_IDS[number];
