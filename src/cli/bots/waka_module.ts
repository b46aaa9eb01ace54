// Waka Waka and Marathon, as they are played in a bot's thread.
import {
  buildLevel,
  type Choice,
  CHOICE_KEYS,
  HeadlessGame,
  type Input,
  type Level,
  Marathon,
  playRun,
  type StageBot,
  stageByStage,
} from "../../core/waka/mod.ts";
import { type GameTask, KEYS, type RunTask, type TaskProgress } from "./tasks.ts";
import type { UserModule } from "./user_module.ts";

const CHOICES = Object.keys(CHOICE_KEYS) as Choice[];

function botOf(module: UserModule, level: Level, seed: number): StageBot {
  const bot = module.make("press", level, { seed });
  return {
    press: (game) => module.ask(bot, "press", [game], KEYS, "move"),
    choose: (run) => bot.choose === undefined ? "hold" : module.ask(bot, "choose", [run], CHOICES, "choice"),
  };
}

function keyLogger(progress: TaskProgress): (_: unknown, inputs: readonly Input[]) => void {
  return (_, [key]) => progress.append(KEYS.indexOf(key));
}

/** Does a `GameTask`. */
export function playModuleGame(module: UserModule, task: GameTask, progress: TaskProgress): void {
  const { source, seed, tickLimit } = task;
  const level = buildLevel(source);
  new HeadlessGame(level, botOf(module, level, seed), { seed, tickLimit }, keyLogger(progress)).advance(
    Infinity,
  );
}

/** Does a `RunTask`. */
export function playModuleRun(module: UserModule, { run, seed }: RunTask, progress: TaskProgress): void {
  const marathon = new Marathon(run);
  playRun(marathon, stageByStage(marathon, (level) => botOf(module, level, seed)), keyLogger(progress));
}
