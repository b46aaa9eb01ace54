import { checkChoice } from "../../shared/mod.ts";
import { WakaBot } from "../bot/bot.ts";
import type { Controller } from "../bot/headless_game.ts";
import { type Skill, SKILLS } from "../bot/skills.ts";
import { type Game, type Input, isOver, type RunGame } from "../game.ts";
import type { Level } from "../level.ts";
import { MAX_REPLAY_TICKS } from "../replay/replay.ts";
import type { Marathon } from "./marathon.ts";
import { type Choice, CHOICE_KEYS, type Run } from "./run.ts";

/** Decides whether to hold or roll. */
export type Policy = (run: Run) => Choice;

/** Rolls until the pot has reached `threshold`: 0 always holds, and Infinity always rolls. */
export function holdAt(threshold: number): Policy {
  return ({ pot }) => pot >= threshold ? "hold" : "roll";
}

/** The pot at which our bot holds, unless told otherwise. */
export const BOT_HOLDS_AT = 5000;

/** Which Marathon bot to make. */
export interface MarathonBotOptions {
  /** How well it plays. The default is `hard`. */
  readonly skill?: Skill;
  /** Seeds its own generator: the same seed gives the same run. The default is 0. */
  readonly seed?: number;
  /** When it holds. The default rolls while the pot is small. */
  readonly policy?: Policy;
}

/** A player of one stage, who also chooses after it. */
export interface StageBot extends Controller {
  readonly choose: Policy;
}

/** A player of a whole run, who hands each stage to a new bot. */
export function stageByStage(marathon: Marathon, makeBot: (level: Level) => StageBot): Controller {
  let stage: { readonly level: Level; readonly bot: StageBot } | null = null;
  return {
    press(game) {
      const level = marathon.levelOf(game);
      if (stage?.level !== level) stage = { level, bot: makeBot(level) };
      if (game.phase !== "choosing") return stage.bot.press(game);
      const choice = stage.bot.choose(game.run!);
      checkChoice(choice, Object.keys(CHOICE_KEYS), "choice", game.tick);
      return CHOICE_KEYS[choice];
    },
  };
}

/** A player of whole runs: a `WakaBot` for each stage, and a policy between them. */
export class MarathonBot {
  readonly #player: Controller;

  /** Makes a bot for one run. */
  constructor(marathon: Marathon, { skill, seed, policy = holdAt(BOT_HOLDS_AT) }: MarathonBotOptions = {}) {
    if (skill !== undefined) checkChoice(skill, SKILLS, "skill");
    this.#player = stageByStage(marathon, (level) => {
      const bot = new WakaBot(level, { skill, seed });
      return { press: (game) => bot.press(game), choose: policy };
    });
  }

  /** The key to press in the tick that follows `game`. */
  press(game: Game): Input {
    return this.#player.press(game);
  }
}

/**
 * Plays a run without a screen, to its end or for the three hours that a replay holds, and gives the last
 * state. `onTick` is told each new state and the keys that made it.
 */
export function playRun(
  marathon: Marathon,
  player: Controller,
  onTick?: (game: RunGame, inputs: readonly Input[]) => void,
): RunGame {
  let game = marathon.start;
  while (!isOver(game) && game.tick < MAX_REPLAY_TICKS) {
    const inputs = [player.press(game)];
    game = marathon.step(game, inputs);
    onTick?.(game, inputs);
  }
  return game;
}
