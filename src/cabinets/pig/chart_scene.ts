import { leadingRivalScore, type MatchRecord, type Review, review } from "../../core/pig/mod.ts";
import { stepAlong } from "../../core/shared/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, type Painter, paintLogo } from "../../engine/draw/mod.ts";
import type { Button, Dataset, PointerInput, Scene, StickInput } from "../../engine/scenes/mod.ts";
import { paintBackground, PIG_BRAND } from "./draw/theme.ts";
import { type ChartData, mistakeWords, paintChart } from "./draw/chart.ts";
import { nameOf, scoreSpeech } from "./words.ts";

/** Until nothing has been pressed for so long, a press is taken as one that was meant for the game. */
const QUIET_TICKS = 90;
const SLICES_A_TICK = 3;
const MAX_MISTAKES = 3;
const PROMPT_TOP = 524;

/** Who won, and the coach's look back at each player's game. */
export abstract class ChartScene implements Scene {
  readonly stickLabel = "Next player";
  #review: Review | undefined;
  #seat: number;
  /** How much longer the controls must rest before they count. */
  #quietTicks: number;
  #pressedEarly = false;

  /**
   * It opens on the chart of `seat`. `justEnded` is given for a game that has just been played, with the
   * win's place in the high scores.
   */
  constructor(
    protected readonly host: CabinetHost,
    private readonly match: MatchRecord,
    seat: number,
    private readonly justEnded?: { readonly place: number | null },
  ) {
    this.#quietTicks = justEnded ? QUIET_TICKS : 0;
    this.#seat = seat;
    this.#work();
  }

  tick(): boolean {
    const reviewed = this.#work();
    return --this.#quietTicks === 0 || reviewed;
  }

  steer({ dir, repeat }: StickInput): void {
    if (repeat || this.#quietTicks > 0) return;
    const { length } = this.match.lineUp;
    this.#seat = (this.#seat + stepAlong(dir) + length) % length;
    this.host.sound("blip");
  }

  point({ phase, x, y }: PointerInput): void {
    if (phase !== "down") return;
    const nextPlayer = (): void =>
      this.steer({ stick: 0, dir: x < MIDDLE ? "left" : "right", repeat: false });
    this.#press(y > PROMPT_TOP ? this.actions()[0].press : nextPlayer);
  }

  buttons(): readonly Button[] {
    return this.actions().map((button) => ({ ...button, press: () => this.#press(button.press) }));
  }

  speech(): string {
    const { match } = this;
    const { seat, scores } = match.game.view;
    const chart = this.#chart();
    const mistakes = chart?.mistakes.map((mistake) => mistakeWords(mistake).join(", ")).join(". ");
    const verdict = chart ? ` Costliest decisions of ${chart.name}: ${mistakes || "none"}.` : "";
    return `${nameOf(match, seat)} wins. ${scoreSpeech(match, scores)}${verdict}`;
  }

  dataset(): Dataset {
    const { seat, scores } = this.match.game.view;
    return { pigState: this.#review ? "reviewed" : "over", pigWinner: seat, pigScores: scores.join() };
  }

  paint(painter: Painter): void {
    const { view } = this.match.game;
    const chart = this.#chart();
    paintBackground(painter);
    paintLogo(painter, { ...PIG_BRAND, lines: [`${nameOf(this.match, view.seat)} WINS!`] }, 40, 36);
    painter.text(`${view.scores[view.seat]} TO ${leadingRivalScore(view)}`, MIDDLE, 82, { size: 20 });
    if (this.justEnded?.place) {
      painter.text(`HIGH SCORE NO. ${this.justEnded.place}`, MIDDLE, 110, { size: 12, colour: COLOUR.waka });
    }
    if (chart) paintChart(painter, chart);
    else painter.text("THE COACH IS THINKING", MIDDLE, 240, { size: 12, colour: COLOUR.waka });
    const waiting = this.#pressedEarly ? "LET GO FOR A MOMENT" : "";
    const prompt = this.#quietTicks > 0 ? waiting : this.prompt();
    painter.text(prompt, MIDDLE, PROMPT_TOP + 24, { size: 14, colour: COLOUR.green });
  }

  /** What can be done, once the controls have rested. A tap on the prompt does the first. */
  protected abstract actions(): readonly Button[];

  /** The line at the bottom of the screen. */
  protected abstract prompt(): string;

  /** Does some of the coach's work, and says whether that finished it. */
  #work(): boolean {
    const known = this.#review;
    for (let slice = 0; slice < SLICES_A_TICK; slice++) this.#review ??= review(this.match.game);
    return known !== this.#review;
  }

  #press(action: () => void): void {
    if (this.#quietTicks <= 0) return action();
    this.#quietTicks = QUIET_TICKS;
    this.#pressedEarly = true;
  }

  #chart(): ChartData | undefined {
    const seat = this.#seat;
    return this.#review && {
      name: nameOf(this.match, seat),
      chances: this.#review.chances.map((chances) => chances[seat]),
      evenChance: 1 / this.match.lineUp.length,
      mistakes: this.#review.mistakes.filter(({ view }) => view.seat === seat).slice(0, MAX_MISTAKES),
    };
  }
}
