import { dailyRun } from "../../core/waka/mod.ts";
import type { Painter } from "../../engine/draw/mod.ts";
import {
  type Button,
  CONFIRM,
  type PointerInput,
  type Scene,
  type SceneStack,
  type StickInput,
} from "../../engine/scenes/mod.ts";
import { ScoreTableScene, showScores } from "../maze/mod.ts";
import { MARATHON_BRAND } from "./draw/theme.ts";
import { paintMarathonTitle, type RunKind, runKindAt, type TitleView } from "./draw/title.ts";
import { COPY_RESULT, DAILY_RUN, type RunContext } from "./play_scene.ts";
import { runScoresOf, runScoreToBeat } from "./score_tables.ts";
import { dateOfDay, minutesLeftAt } from "./streak.ts";

/** What the title shows with nobody at the cabinet. */
export function titleViewOf(
  { host, daily, waiting }: Pick<RunContext, "host" | "daily" | "waiting">,
): TitleView {
  const minutesLeft = minutesLeftAt(host.now());
  return {
    daily,
    minutesLeft,
    waits: waiting.present,
    best: runScoreToBeat(host),
    marked: null,
    prompt: MARATHON_BRAND.slogan,
  };
}

/** The cabinet waiting for its player to start an endless run or the daily run. */
export class MarathonTitleScene implements Scene {
  readonly stickLabel = "Choose";
  readonly unattended = "hide";
  #marked: RunKind = "endless";
  /** What was last shown of the things that change with no input. */
  #shown: { readonly minutesLeft?: number; readonly days?: object } = {};

  constructor(
    private readonly context: RunContext,
    private readonly stack: SceneStack,
  ) {}

  tick(): boolean {
    const before = this.#shown;
    const now = this.#shown = {
      minutesLeft: minutesLeftAt(this.context.host.now()),
      days: this.context.daily.days,
    };
    return now.minutesLeft !== before.minutesLeft || now.days !== before.days;
  }

  steer({ dir, repeat }: StickInput): void {
    if (repeat || (dir !== "up" && dir !== "down")) return;
    this.#marked = dir === "up" ? "endless" : "daily";
    this.context.host.sound("blip");
  }

  point({ phase, y }: PointerInput): void {
    if (phase === "down") this.#start(runKindAt(y));
  }

  buttons(): readonly Button[] {
    const { host, daily } = this.context;
    const offer = daily.shareable(daily.today);
    return [
      { ...CONFIRM, label: "Start", press: () => this.#start(this.#marked) },
      { ...DAILY_RUN, press: () => this.#start("daily") },
      { keys: ["t"], pad: "Y", label: "High scores", press: () => this.#showScores() },
      ...offer ? [{ ...COPY_RESULT, press: () => host.share(offer) }] : [],
    ];
  }

  speech(): string {
    const { host, daily } = this.context;
    const today = daily.days.get(daily.today);
    const record = `${
      today ? `Today's best is ${today.score}` : "Not played today"
    }. Streak: ${daily.streak.current}.`;
    const runs = this.#marked === "daily"
      ? `Daily run. ${record}`
      : `Waka Marathon. Endless run${this.context.waiting.present ? ", paused" : ""}. Best ${
        runScoreToBeat(host)
      }. Down for the daily run.`;
    return `${runs} ${host.prompt(CONFIRM)} to start.`;
  }

  paint(painter: Painter): void {
    const prompt = this.context.host.prompt(CONFIRM, "TAP A RUN TO START");
    paintMarathonTitle(painter, { ...titleViewOf(this.context), marked: this.#marked, prompt });
  }

  #start(kind: RunKind): void {
    this.#marked = kind;
    this.context.start(kind === "daily");
  }

  /** Shows the table of the marked run. */
  #showScores(): void {
    const { host, daily } = this.context;
    const options = this.#marked === "daily" ? dailyRun(dateOfDay(daily.today)) : undefined;
    const own = new ScoreTableScene(MARATHON_BRAND, () => runScoresOf(host, options), () => this.stack.pop());
    showScores({ host, stack: this.stack }, { own, first: options ? "daily" : "marathon" });
  }
}
