import type { Page } from "playwright-core";
import { type Direction, TICKS_PER_SECOND } from "../../src/core/shared/mod.ts";
import {
  CHOICE_KEYS,
  type Input,
  isOver,
  Marathon,
  MarathonBot,
  type MarathonBotOptions,
  type RunGame,
  type RunOptions,
} from "../../src/core/waka/mod.ts";
import { runFrames } from "./support.ts";

/** The page runs at most 15 ticks in a frame. */
const FRAME_TICKS = 14;
/** The ticks that the cabinet plays of the phase `choosing`, before it waits. */
const CHOOSING_TICKS = 24;
const ARROWS = { up: "ArrowUp", left: "ArrowLeft", down: "ArrowDown", right: "ArrowRight" } as const;

/**
 * Plays a run in a page that has `installManualFrames`, by real key presses. A bot plays the same run here,
 * tick for tick, and says which keys. The page must stand at the run's first tick.
 */
export class RunDriver {
  game: RunGame;
  readonly #marathon: Marathon;
  readonly #bot: MarathonBot;
  /** Ticks that have been played here, and not yet in the page. */
  #owed = 0;

  constructor(
    private readonly page: Page,
    options: RunOptions,
    bot: MarathonBotOptions = {},
    private readonly steer = (dir: Direction) => page.keyboard.press(ARROWS[dir]),
  ) {
    this.#marathon = new Marathon(options);
    this.#bot = new MarathonBot(this.#marathon, bot);
    this.game = this.#marathon.start;
  }

  /** Whether the page waits for a choice. */
  get waiting(): boolean {
    return this.game.phase === "choosing" && this.game.phaseAge >= CHOOSING_TICKS;
  }

  /** Plays until a state is reached, the page waits for a choice, or the run ends. An `idle` player presses nothing. */
  async play(reached: (game: RunGame) => unknown = () => false, idle = false): Promise<void> {
    while (!reached(this.game) && !this.waiting && !isOver(this.game)) {
      const key = idle || this.game.phase !== "playing" ? null : this.#bot.press(this.game);
      const isNew = key !== null && key !== this.game.players[0].wanted;
      if (isNew) {
        await this.#catchUp();
        await this.steer(key);
      }
      this.#step(isNew ? key : null);
    }
    await this.#catchUp();
  }

  /** Notes the choice that the test has just made in the page. */
  chose(choice: keyof typeof CHOICE_KEYS): void {
    this.#step(CHOICE_KEYS[choice]);
  }

  #step(key: Input): void {
    this.game = this.#marathon.step(this.game, [key]);
    this.#owed++;
  }

  async #catchUp(): Promise<void> {
    const frames = Math.ceil(this.#owed / FRAME_TICKS);
    if (frames > 0) await runFrames(this.page, frames, this.#owed / frames * 1000 / TICKS_PER_SECOND);
    this.#owed = 0;
  }
}
