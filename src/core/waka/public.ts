/**
 * Waka Waka as a pure, deterministic game, with its file readers, its bot and its maze generator.
 *
 * @example Read a maze and play it, a tick at a time
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { buildLevel, formatProblem, newGame, readMapText, step } from "@waka-arcade/core/waka";
 *
 * const { source, errors } = readMapText("tiny.txt", "611115\n2p7772\n411113");
 * if (!source) throw new Error(errors.map(formatProblem).join("\n"));
 * const level = buildLevel(source);
 *
 * let game = newGame(level, { seed: 1 });
 * while (game.phase !== "won") game = step(level, game, ["right"]);
 * assertEquals(game.players[0].score, 30);
 * ```
 *
 * @example Score a bot of your own against ours
 * ```ts
 * import { assert } from "@std/assert";
 * import { buildLevel, generateMaze, playTrial, type Presser, WakaBot } from "@waka-arcade/core/waka";
 *
 * const level = buildLevel(generateMaze(7));
 * const circler: Presser = { press: ({ tick }) => (["up", "left", "down", "right"] as const)[(tick >> 5) % 4] };
 *
 * const mine = playTrial(level, circler);
 * const theirs = playTrial(level, new WakaBot(level, { skill: "easy" }));
 * assert(theirs.score > mine.score);
 * ```
 *
 * @example Let our bot play a Marathon run, and choose for it when to hold
 * ```ts
 * import { assert } from "@std/assert";
 * import { Marathon, MarathonBot } from "@waka-arcade/core/waka";
 *
 * const marathon = new Marathon({ seed: 1 });
 * const bot = new MarathonBot(marathon, { skill: "easy", policy: ({ pot }) => pot < 9000 ? "roll" : "hold" });
 *
 * let game = marathon.start;
 * while (game.phase !== "lost") game = marathon.step(game, [bot.press(game)]);
 * assert(game.run.stage > 1);
 * ```
 *
 * @module
 */
export { type BotOptions, WakaBot } from "./bot/bot.ts";
export {
  type CellContent,
  contentAt,
  distancesFrom,
  fruitCells,
  legalMoves,
  type Neighbour,
  neighbours,
} from "./bot/queries.ts";
export { type RecordedOutcome, type RecordingOptions, recordTrial } from "./bot/recorded_trial.ts";
export type { Skill } from "./bot/skills.ts";
export { type Estimate, summarise, type Summary } from "./bot/summary.ts";
export {
  type Controller as Presser,
  type Outcome,
  playTrial,
  type TrialOptions,
} from "./bot/headless_game.ts";
export { type Excerpt, formatProblem, type Place, type Problem, type Problems } from "./files/problem.ts";
export { type FindFile, type Reading, readLevel, readMapText } from "./files/read.ts";
export type { InputFile } from "./files/text.ts";
export type {
  Game,
  GameEvent,
  Ghost,
  GhostSeat as Haunt,
  GhostTimer,
  Input,
  Mode,
  Phase,
  RunGame,
  Timers,
  WakaPlayer as Player,
} from "./game.ts";
export { isFrightened, modeOf } from "./game.ts";
export type { GhostKind } from "./ghost_table.ts";
export { type Cell, cellOf, type Position } from "./grid.ts";
export type { Direction } from "../shared/mod.ts";
export { buildLevel, type GhostStart, type Level, type LevelSource } from "./level.ts";
export { MarathonBot, type MarathonBotOptions, type Policy } from "./marathon/bot.ts";
export { Marathon } from "./marathon/marathon.ts";
export {
  type Choice,
  dailyRun,
  type Run,
  type RunEvent,
  type RunOptions,
  type RunPhase,
  type Twist,
} from "./marathon/run.ts";
export { BUILT_IN_MAZES, type BuiltInMaze } from "./mazes/built_in.ts";
export { generateMaze } from "./mazes/generate.ts";
export { pickupAt } from "./pickups.ts";
export { encodeReplayFile, replayLink } from "./replay/format.ts";
export type { AnyReplay, KeyTracks, Replay, RunReplay } from "./replay/replay.ts";
export type { NamedMaze } from "./files/link.ts";
export { type Targeting, type TargetView, withTargeting } from "./targeting.ts";
export type { Settings } from "./settings.ts";
export { type GameOptions, newGame } from "./start.ts";
export { step } from "./step.ts";
export { targetOf } from "./ghosts.ts";
export type { Pickup } from "./tiles.ts";
