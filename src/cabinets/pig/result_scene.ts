import { leadingRivalScore, type Match, type Review, review } from "../../core/pig/mod.ts";
import { stepAlong, TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import { COLOUR, MIDDLE, type Painter, paintLogo } from "../../engine/draw/mod.ts";
import type { Button, Dataset, PointerInput, Scene, StickInput } from "../../engine/scenes/mod.ts";
import { BACK, CHOOSE, CONFIRM } from "../../engine/scenes/mod.ts";
import type { PigContext } from "./context.ts";
import { paintBackground, PIG_BRAND } from "./draw/theme.ts";
import { type ChartData, mistakeWords, paintChart } from "./draw/chart.ts";
import { nameOf, promptTo, scoreSpeech } from "./words.ts";

/** How long a result waits for someone who has walked off. */
const ALONE_TICKS = 20 * TICKS_PER_SECOND;
/** Until nothing has been pressed for so long, a press is taken as one that was meant for the game. */
const QUIET_TICKS = 90;
const SLICES_A_TICK = 3;
const MAX_MISTAKES = 3;
const PROMPT_TOP = 524;

/** Who won, and the coach's look back at each player's game. */
export class PigResultScene implements Scene {
  readonly stickLabel = "Next player";
  readonly unattended = "show";
  #review: Review | undefined;
  #seat: number;
  /** How much longer the controls must rest before they count. */
  #quietTicks: number;
  #pressedEarly = false;
  #aloneTicks = 0;

  /** `justEnded` is given for a game that has just been played, with the win's place in the high scores. */
  constructor(
    private readonly context: PigContext,
    private readonly match: Match,
    private readonly justEnded?: { readonly place: number | null },
  ) {
    this.#quietTicks = justEnded ? QUIET_TICKS : 0;
    const { lineUp, game: { view: { seat } } } = match;
    const person = lineUp.findIndex(({ kind }) => kind === "human");
    this.#seat = lineUp[seat].kind === "human" || person < 0 ? seat : person;
    this.tick();
  }

  exit(): void {
    this.#aloneTicks = 0;
  }

  tick(): boolean {
    if (!this.context.scenes.attended && ++this.#aloneTicks > ALONE_TICKS) this.context.goHome();
    const known = this.#review;
    for (let slice = 0; slice < SLICES_A_TICK; slice++) this.#review ??= review(this.match.game);
    return --this.#quietTicks === 0 || known !== this.#review;
  }

  steer({ dir, repeat }: StickInput): void {
    if (repeat || this.#quietTicks > 0) return;
    const { length } = this.match.lineUp;
    this.#seat = (this.#seat + stepAlong(dir) + length) % length;
    this.context.host.sound("blip");
  }

  point({ phase, x, y }: PointerInput): void {
    if (phase !== "down") return;
    const nextPlayer = (): void =>
      this.steer({ stick: 0, dir: x < MIDDLE ? "left" : "right", repeat: false });
    this.#press(y > PROMPT_TOP ? this.context.start : nextPlayer);
  }

  buttons(): readonly Button[] {
    return [
      { ...CONFIRM, label: "Play again", press: () => this.#press(this.context.start) },
      { ...CHOOSE, label: "Players", press: () => this.#press(this.context.setUp) },
      { ...BACK, label: "Back", press: () => this.#press(this.context.goHome) },
    ];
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
    const prompt = this.#quietTicks > 0 ? waiting : promptTo(this.context.host, CONFIRM, "PLAY AGAIN", true);
    painter.text(prompt, MIDDLE, PROMPT_TOP + 24, { size: 14, colour: COLOUR.green });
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
