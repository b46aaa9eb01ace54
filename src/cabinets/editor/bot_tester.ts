import type { MazeDocument } from "../../core/editor/mod.ts";
import { clockOf } from "../../core/shared/mod.ts";
import type { Cell, Level, Outcome, Skill } from "../../core/waka/mod.ts";
import { buildLevel, cellOf, HeadlessGame, indexAt, stepCap, WakaBot } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { EditorSession } from "./session.ts";

/** A usual maze then takes a few seconds, and its trail can be seen to grow. */
const MAX_TICKS_PER_SLICE = 30;

function verdictOf({ won, gaveUp, livesLost, score, fruitLeft, ticks }: Outcome): string {
  const end = won ? `won in ${clockOf(ticks)}` : `${gaveUp ? "gave up" : "lost"}, ${fruitLeft} fruit left`;
  const times = livesLost === 1 ? "once, where marked" : `${livesLost} times, where marked`;
  return `${end}. Score ${score}. ${livesLost === 0 ? "It was never caught" : `Caught ${times}`}.`;
}

/** The bot's try at a maze, played a slice at a time so that the page never stalls. */
class BotRun {
  /** The cells that it has walked, by their index. */
  readonly trail: Map<number, Cell> = new Map();
  /** How it fared, once it has finished. */
  outcome: Outcome | null = null;
  readonly #bot: WakaBot;
  readonly #run: HeadlessGame;

  constructor(readonly document: MazeDocument, readonly level: Level, readonly skill: Skill, seed: number) {
    this.#bot = new WakaBot(level, { skill, seed });
    this.#run = new HeadlessGame(level, this.#bot, { seed });
  }

  /** Plays on, for about the effort that the hard bot may spend on one tick of a real game. */
  advance(): void {
    const maxSteps = this.#bot.steps + stepCap(this.level, "hard");
    for (let tick = 0; tick < MAX_TICKS_PER_SLICE && this.#bot.steps < maxSteps && !this.outcome; tick++) {
      this.outcome = this.#run.advance(1);
      const [waka] = this.#run.game.players;
      this.trail.set(indexAt(this.level, waka), cellOf(waka));
    }
  }

  /** How it is faring. The `steady` words, for a screen reader, change only when it has finished. */
  report(steady: boolean): string {
    const progress = steady ? "is playing." : `is playing: ${this.#run.game.fruitLeft} fruit left.`;
    return `The ${this.skill} bot ${this.outcome ? verdictOf(this.outcome) : progress}`;
  }
}

/** Lets the bot try the maze being edited, and forgets the try as soon as the maze changes. */
export class BotTester {
  /** How well the bot plays. */
  skill: Skill = "normal";
  #latest: BotRun | null = null;

  constructor(private readonly host: CabinetHost, private readonly session: EditorSession) {}

  /** The try at the maze as it stands, if there is one. */
  get run(): BotRun | null {
    return this.#latest?.document === this.session.document ? this.#latest : null;
  }

  /** Whether the bot is playing. */
  get busy(): boolean {
    return this.run?.outcome === null;
  }

  /** Starts a try, or stops the one that is under way. */
  toggle(): void {
    const { session, busy } = this;
    this.#latest = null;
    session.note = busy ? "The bot has stopped." : "";
    const maze = busy ? null : session.playable("tried");
    if (!maze) return;
    this.#latest = new BotRun(session.document, buildLevel(maze.source), this.skill, this.host.seed());
  }

  /** Runs one slice, and says whether the picture changed. */
  tick(): boolean {
    const { run } = this;
    if (!run) this.#latest = null;
    if (!run || run.outcome) return false;
    run.advance();
    if (this.busy) return true;
    this.session.note = "";
    this.host.sound(this.run?.outcome?.won ? "win" : "lose");
    return true;
  }
}
