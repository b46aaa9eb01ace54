import { type Choice, type RunOptions, runTrophies, teamScore } from "../../core/waka/mod.ts";
import { COLOUR, MIDDLE, type Painter } from "../../engine/draw/mod.ts";
import { type Button, CONFIRM, type PointerInput, type StickInput } from "../../engine/scenes/mod.ts";
import {
  type Attempt,
  GameResult,
  keepReplay,
  type PlayOwner,
  PlayScene,
  type Ranking,
  shareableReplay,
  type UnfinishedInitials,
} from "../maze/mod.ts";
import { type DailyLog, dayResultOf } from "./daily.ts";
import { choiceAt } from "./draw/cards.ts";
import type { RunMatch, SavedRun } from "./match.ts";
import { type RunCabinet, RunPresenter } from "./presenter.ts";
import { runCategoryOf, runScoreToBeat, runTableOf } from "./score_tables.ts";
import { dayOfDate } from "./streak.ts";
import type { WaitingRun } from "./waiting_run.ts";

/** For this long after the cards appear, the stick and the screen are taken to be still steering. */
const SPILL_TICKS = 24;
/** For this long after a result or its initials, Enter is taken to be a double press. */
const AGAIN_DELAY_TICKS = 45;

/** The button that offers a daily run's result as a text, without its action. */
export const COPY_RESULT = { keys: ["c"], pad: "RT", label: "Share result" } as const;

/** The button that starts the daily run, without its action. */
export const DAILY_RUN = { keys: ["g"], pad: "LB", label: "Daily run" } as const;

/** All that a run is played with. */
export interface RunContext extends RunCabinet {
  readonly daily: DailyLog;
  readonly waiting: WaitingRun;
  /** Starts today's daily run, or an endless one: the one that waits, if there is one. */
  start(daily: boolean): void;
  /** Starts today's daily run, and has an endless one wait. */
  leaveForDaily(run: SavedRun): void;
}

/** A run being played, with the choice between its stages. Its result stays until the player moves on. */
export class RunPlayScene extends PlayScene<SavedRun, RunMatch> {
  declare protected readonly presenter: RunPresenter;
  #resultTicks = 0;

  /** A match that is over comes with the `entry` of its unfinished initials. */
  constructor(
    private readonly context: RunContext,
    match: RunMatch,
    owner: PlayOwner<SavedRun>,
    entry?: UnfinishedInitials,
  ) {
    super(context.host, match, owner, new RunPresenter(context, match.marathon));
    this.presenter.marked = "hold";
    if (match.game.run.die !== null) context.die.toss(match.game.run.die, 0);
    this.restoreEnding(entry);
  }

  get #options(): RunOptions {
    return this.match.marathon.options;
  }

  get #choosing(): boolean {
    return this.running && this.match.game.phase === "choosing";
  }

  /** Whether the cards have been up for long enough to be seen. Time then stands still until one is chosen. */
  get #settled(): boolean {
    return this.#choosing && this.match.game.phaseAge >= SPILL_TICKS;
  }

  override tick(): boolean {
    return (!this.#settled || this.match.choice !== null) && super.tick();
  }

  /** Between stages the stick only moves the mark, and never chooses. */
  override steer(push: StickInput): void {
    if (!this.#choosing) return super.steer(push);
    if (!this.#settled || push.repeat || (push.dir !== "left" && push.dir !== "right")) return;
    this.presenter.marked = push.dir === "left" ? "hold" : "roll";
    this.host.sound("blip");
  }

  override point(pointer: PointerInput): void {
    if (!this.#settled) return super.point(pointer);
    if (pointer.phase === "down") this.match.choice ??= choiceAt(pointer.x, pointer.y);
  }

  override buttons(): readonly Button[] {
    const buttons = super.buttons();
    const { touch } = this.host.preferences();
    if (this.paused && !this.ending && !this.#options.date && !this.context.waiting.present) {
      const daily = { ...DAILY_RUN, press: () => this.#leaveForDaily() };
      return touch ? buttons.map((button) => button.label === "Debug" ? daily : button) : [...buttons, daily];
    }
    if (!this.#choosing) return buttons;
    const choose = (choice: Choice | null) => (): void => void (this.match.choice ??= choice);
    const { marked } = this.presenter;
    const confirm = {
      ...CONFIRM,
      label: "Confirm",
      panelButton: Number(marked === "roll"),
      press: choose(marked),
    };
    return [
      { keys: ["h"], pad: "LB", label: "Hold", press: choose("hold") },
      { keys: ["r"], pad: "RB", label: "Roll", panelButton: 1, press: choose("roll") },
      // A finger has no need of the mark, and the count of its buttons must stay the same.
      ...touch ? [] : [confirm],
      ...buttons.filter(({ label }) => label !== "Freeze" && label !== "Debug"),
    ];
  }

  override speech(): string {
    return super.speech() + (this.#choosing ? ` Marked: ${this.presenter.marked}.` : "");
  }

  override paint(painter: Painter): void {
    super.paint(painter);
    if (!this.#showsDay) return;
    const streak = `${this.context.daily.streak.current}-DAY STREAK`;
    painter.text(streak, MIDDLE, 328, { size: 12, colour: COLOUR.green });
  }

  protected attempt(): Attempt {
    const { seed, date } = this.#options;
    const { rewound, slowed } = this.match;
    return {
      contest: date ? "daily" : "marathon",
      seed,
      rewound,
      slowed,
      rivalsSeed: !date && this.rival !== null,
    };
  }

  protected steering(): string | undefined {
    // A thumb may still be steering, so the cross stays rather than let a button slide under it.
    if (this.ending && !this.host.preferences().touch) return undefined;
    return this.#choosing ? "Hold / roll" : "Steer";
  }

  protected scoreToBeat(): number {
    return runScoreToBeat(this.host, this.#options);
  }

  protected category(): string {
    return runCategoryOf(this.match.slowed);
  }

  protected played(): void {
    if (!this.match.rewound) this.host.award(runTrophies(this.match.game));
    this.presenter.notice(this.match.game, this.host);
    if (this.match.game.phase === "cleared") this.presenter.marked = "hold";
    this.#resultTicks = 0;
  }

  protected resultOf({ replay, slowed }: SavedRun, ranking: Ranking, entry?: UnfinishedInitials): GameResult {
    const { host, match } = this;
    const { date } = this.#options;
    const recorded = replay.ticks === match.game.tick;
    if (recorded && !entry) keepReplay(host, replay);
    if (date && recorded && "category" in ranking) {
      this.context.daily.enter(date, dayResultOf(match.stageEnds(), slowed));
    }
    const outcome = {
      score: teamScore(match.game),
      tableOf: (category: string) => runTableOf(this.#options, category),
      replay: recorded ? () => shareableReplay(replay) : null,
    };
    return new GameResult(host, outcome, ranking, entry);
  }

  protected tickEnding(): boolean {
    this.#resultTicks = this.field ? 0 : this.#resultTicks + 1;
    return false;
  }

  protected againButtons(): Button[] {
    const { date } = this.#options;
    const again = (): void =>
      void (this.#resultTicks >= AGAIN_DELAY_TICKS && this.context.start(date !== undefined));
    const offer = date && this.#showsDay ? this.context.daily.shareable(dayOfDate(date)) : null;
    return [
      { ...CONFIRM, label: "Play again", press: again },
      ...offer ? [{ ...COPY_RESULT, press: () => this.host.share(offer) }] : [],
    ];
  }

  #leaveForDaily(): void {
    if (this.owner.superseded?.()) return;
    this.context.leaveForDaily(this.match.save());
    this.host.notify("Your endless run waits for you on the title screen.");
  }

  /** Whether the screen shows the result of a daily run that counted. */
  get #showsDay(): boolean {
    return this.ending !== null && this.#options.date !== undefined && !this.match.rewound;
  }
}
