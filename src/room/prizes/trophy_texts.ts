import type { TrophyId } from "../../core/shared/mod.ts";

/** What is said of a trophy. */
export interface TrophyText {
  readonly name: string;
  /** How to earn it. It must fit the shelf's label: two lines of 19 characters. */
  readonly hint: string;
}

/** The words of each trophy. */
export const TROPHY_TEXTS: Readonly<Record<TrophyId, TrophyText>> = {
  "eat-ghost": { name: "Turnabout", hint: "Eat a ghost" },
  "clear-maze": { name: "Clean Plate", hint: "Clear a maze" },
  "no-life-lost": { name: "Untouched", hint: "Clear a maze and never be caught" },
  "four-on-a-can": { name: "Fizz Feast", hint: "Eat four ghosts on one can" },
  "clear-furnace": { name: "Fireproof", hint: "Clear the Furnace maze" },
  "pig-win": { name: "Prize Pig", hint: "Win a game of Pig" },
  "pig-big-turn": { name: "Hot Dice", hint: "Bank 30 in one turn of Pig" },
  "pig-perfect-bot": { name: "Bot Beater", hint: "Beat Pig's perfect bot one on one" },
  "ghost-catch": { name: "Boo!", hint: "Be the Ghost, and catch Waka yourself" },
  "ghost-hard-win": { name: "Nightmare", hint: "Take the hard Waka bot's last life" },
  "clear-together": { name: "Better Together", hint: "Clear a maze with Waka & Ms. Waka" },
  "clear-own-maze": { name: "Architect", hint: "Clear your own maze in Maze Maker" },
  "run-triple-bonus": { name: "High Roller", hint: "Clear a Marathon stage at x3" },
  "run-daily": { name: "Day's Work", hint: "Finish Marathon's daily run" },
  "run-stage-10": { name: "Long Haul", hint: "Reach stage 10 in Marathon" },
};
