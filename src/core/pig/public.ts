/**
 * The dice game Pig as pure, deterministic classes, with a bot that plays it perfectly.
 *
 * @example Play a person against a bot, a move at a time
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { HumanPlayer, PigGame, ThresholdBot } from "@waka-arcade/core/pig";
 *
 * const ada = new HumanPlayer("Ada");
 * const game = new PigGame([ada, new ThresholdBot(20)], 7);
 * while (!game.winner) {
 *   // No move means that the game waits for Ada.
 *   if (!game.advance()) ada.choose(game.view.turnTotal < 15 ? "roll" : "hold");
 * }
 * assertEquals(game.players.map(({ name }) => name), ["Ada", "Bot #0"]);
 * assertEquals(game.view.scores.filter((score) => score >= 100).length, 1);
 * ```
 *
 * @example Write a bot, and measure it against perfect play
 * ```ts
 * import { assert } from "@std/assert";
 * import { Bot, type Choice, OptimalBot, type PigView, Tournament } from "@waka-arcade/core/pig";
 *
 * class Timid extends Bot {
 *   override decide({ turnTotal }: PigView): Choice {
 *     return turnTotal >= 8 ? "hold" : "roll";
 *   }
 * }
 * const [timid, optimal] = new Tournament([new Timid(), new OptimalBot()], 1).play(1000);
 * assert(optimal > timid);
 * ```
 *
 * @example Ask for the odds
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { Solver } from "@waka-arcade/core/pig";
 *
 * const { best, win } = Solver.shared.odds(41, 49, 22);
 * assertEquals([best, win.toFixed(4)], ["hold", "0.6023"]);
 * ```
 *
 * @example Save a game and carry on later
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { restoreMatch, saveMatch, startMatch } from "@waka-arcade/core/pig";
 *
 * const match = startMatch([{ kind: "dumb" }, { kind: "threshold", threshold: 20 }], 7);
 * match.game.advance();
 * const later = restoreMatch(saveMatch(match));
 * assertEquals(later.game.advance(), match.game.advance());
 * ```
 *
 * @module
 */
export { Bot, DumbBot, OptimalBot, ThresholdBot } from "./bots.ts";
export { type Advice, advise, type Mistake, type Review, review } from "./coach.ts";
export { Die, PigGame } from "./game.ts";
export { type Entrant, type Match, startMatch } from "./match.ts";
export { HumanPlayer, Player } from "./player.ts";
export { type Choice, GOAL, PigError, type PigView } from "./rules.ts";
export { restoreMatch, saveMatch } from "./match.ts";
export { type Odds, Solver } from "./solver.ts";
export type { Move } from "./step.ts";
export { Tournament } from "./tournament.ts";
