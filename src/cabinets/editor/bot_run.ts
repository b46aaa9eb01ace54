import { clockOf } from "../../core/shared/mod.ts";
import {
  buildLevel,
  type Cell,
  cellOf,
  HeadlessGame,
  indexAt,
  type Level,
  type LevelSource,
  type Outcome,
  type Skill,
  stepCap,
  WakaBot,
} from "../../core/waka/mod.ts";

/** A usual maze then takes a few seconds, and its trail can be seen to grow. */
const MAX_TICKS_PER_SLICE = 30;

function verdictOf({ won, gaveUp, livesLost, score, fruitLeft, ticks }: Outcome): string {
  const end = won ? `won in ${clockOf(ticks)}` : `${gaveUp ? "gave up" : "lost"}, ${fruitLeft} fruit left`;
  const times = livesLost === 1 ? "once, where marked" : `${livesLost} times, where marked`;
  return `${end}. Score ${score}. ${livesLost === 0 ? "It was never caught" : `Caught ${times}`}.`;
}

/** The bot's try at a maze, played a slice at a time so that the page never stalls. */
export class BotRun {
  /** The cells that it has walked, by their index. */
  readonly trail: Map<number, Cell> = new Map();
  /** How it fared, once it has finished. */
  outcome: Outcome | null = null;
  readonly #level: Level;
  readonly #bot: WakaBot;
  readonly #run: HeadlessGame;

  constructor(source: LevelSource, readonly skill: Skill, seed: number) {
    this.#level = buildLevel(source);
    this.#bot = new WakaBot(this.#level, { skill, seed });
    this.#run = new HeadlessGame(this.#level, this.#bot, { seed });
  }

  /** Plays on, for about the effort that the hard bot may spend on one tick of a real game. */
  advance(): void {
    const mostSteps = this.#bot.steps + stepCap(this.#level, "hard");
    for (let tick = 0; tick < MAX_TICKS_PER_SLICE && this.#bot.steps < mostSteps && !this.outcome; tick++) {
      this.outcome = this.#run.advance(1);
      const [waka] = this.#run.game.players;
      this.trail.set(indexAt(this.#level, waka), cellOf(waka));
    }
  }

  /** How it is faring. The `steady` words, for a screen reader, change only when it has finished. */
  report(steady: boolean): string {
    const progress = steady ? "is playing." : `is playing: ${this.#run.game.fruitLeft} fruit left.`;
    return `The ${this.skill} bot ${this.outcome ? verdictOf(this.outcome) : progress}`;
  }
}
