import { type Advice, advise, type Choice, type PigView } from "../../core/pig/mod.ts";
import { COLOUR, MIDDLE, paintBanner, type Painter } from "../../engine/draw/mod.ts";
import type { Button, Dataset, PointerInput, Scene, StickInput } from "../../engine/scenes/mod.ts";
import { CHOOSE, CONFIRM } from "../../engine/scenes/mod.ts";
import type { PigContext } from "./context.ts";
import { percentOf } from "./draw/theme.ts";
import { CHOICES_TOP, paintChoice } from "./draw/table.ts";
import type { PigTable } from "./table.ts";
import { moveSpeech, promptTo, scoreSpeech } from "./words.ts";

const CHOICES = {
  roll: { keys: ["r", " ", "Enter"], pad: "A" },
  hold: { keys: ["h"], pad: "B" },
} as const;

/** A game of Pig with its controls, its coach and its pause. */
export class PigPlayScene implements Scene {
  readonly unattended = "show";
  #paused = false;
  #advice: Advice | undefined;
  #advisedView: PigView | null = null;

  /** `onProgress` is called whenever there may be a new move to store, or the game may be over. */
  constructor(
    private readonly context: PigContext,
    private readonly table: PigTable,
    private readonly onProgress: () => void,
    private readonly quit: () => void,
  ) {}

  enter(): void {
    if (this.#paused) this.table.delayChoice();
    this.#paused = false;
  }

  pause(): void {
    this.#paused = true;
    this.table.hurried = false;
    this.table.settle();
    this.onProgress();
  }

  tick(): boolean {
    // A game that is won has nothing left to pause.
    const changed = (!this.#paused || this.table.match.game.winner !== null) && this.table.tick();
    const advised = this.#updateAdvice();
    this.onProgress();
    return advised || changed;
  }

  steer({ repeat }: StickInput): void {
    if (!repeat) this.#resumeOrHurry();
  }

  point({ phase, x, y }: PointerInput): void {
    if (phase !== "down") return;
    if (this.#paused || y < CHOICES_TOP) this.#resumeOrHurry();
    else this.#press(x < MIDDLE ? "roll" : "hold");
  }

  buttons(): readonly Button[] {
    const { settings } = this.context;
    const toggleCoach = (): void => {
      settings.toggleCoach();
      this.#updateAdvice();
    };
    const always: Button[] = [
      { ...CHOOSE, label: settings.coach ? "Coach off" : "Coach on", press: toggleCoach },
      { keys: ["n"], pad: "Y", label: "Quit…", press: this.quit },
    ];
    const carryOn = { ...CONFIRM, keys: ["Enter", "r", " "], label: "Carry on", press: () => this.enter() };
    return this.#paused ? [carryOn, ...always] : [
      { ...CHOICES.roll, label: "Roll", press: () => this.#press("roll") },
      { ...CHOICES.hold, label: "Hold", panelButton: 1, press: () => this.#press("hold") },
      ...always,
    ];
  }

  speech(): string {
    const { match, view, turn, lastEnd, humanTurn } = this.table;
    const scores = scoreSpeech(match, view.scores);
    if (this.#paused) return `Paused. ${scores}`;
    // A bot's rolls come too fast to be spoken, so only the end of its turn is.
    if (humanTurn && view.turnTotal > 0) {
      return `${moveSpeech(match, turn.at(-1)!)} ${this.#tip() || "Roll or hold?"}`;
    }
    const next = `${match.game.players[view.seat].name}${match.game.winner ? " wins" : "'s turn"}.`;
    return `${lastEnd ? moveSpeech(match, lastEnd) : ""} ${scores} ${next}`.trim();
  }

  /** Like the screen, this does not give a roll away before it lands. */
  dataset(): Dataset {
    const { seat, view, turn, asking, tumbling, match } = this.table;
    return {
      pigState: this.#paused ? "paused" : tumbling ? "tumbling" : asking ? "asking" : "waiting",
      pigTurn: seat,
      pigMoves: match.game.moves.length - Number(tumbling),
      pigRoll: tumbling ? "" : turn.at(-1)?.face ?? "",
      pigRisk: view.turnTotal,
      pigScores: view.scores.join(),
    };
  }

  paint(painter: Painter): void {
    const { table, context: { host, scenes } } = this;
    const tip = this.#tip();
    // The buttons stay lit through a person's tumble, or fast play would make them flash.
    const playing = table.humanTurn && !this.#paused && (table.turn.at(-1)?.type ?? "roll") === "roll";
    table.paint(painter, this.#advice?.chances);
    for (const choice of ["roll", "hold"] as const) {
      const lit = playing && (choice === "roll" || table.view.turnTotal > 0);
      const advised = lit && table.asking && tip !== "" && this.#advice?.odds?.best === choice;
      const prompt = table.asking ? host.prompt(CHOICES[choice]) : "";
      paintChoice(painter, choice, lit ? prompt : null, advised);
    }
    if (this.#paused) return paintBanner(painter, "PAUSED", scenes.attended ? [host.prompt(CONFIRM)] : []);
    const hurry = table.hurried ? "HURRYING >>" : promptTo(host, CHOICES.roll, "HURRY");
    const colour = table.humanTurn ? COLOUR.waka : COLOUR.grey;
    painter.text(table.humanTurn ? tip : hurry, MIDDLE, CHOICES_TOP - 18, { size: 12, colour });
  }

  #press(choice: Choice): void {
    this.table.press(choice);
    this.#updateAdvice();
  }

  /** A push or tap that chooses nothing. */
  #resumeOrHurry(): void {
    if (this.#paused) this.enter();
    else this.table.hurry();
    this.#updateAdvice();
  }

  /** Keeps the advice in step with the position that may be seen, and says whether it changed. */
  #updateAdvice(): boolean {
    const view = this.context.settings.coach ? this.table.view : null;
    if (view === this.#advisedView) return false;
    this.#advice = view ? advise(view) : undefined;
    this.#advisedView = this.#advice ? view : null;
    return this.#advice !== undefined || !view;
  }

  /** What the coach says, if it is on and there is a choice to make. */
  #tip(): string {
    if (!this.context.settings.coach) return "";
    if (!this.#advice) return "THE COACH IS THINKING";
    const { odds, chances } = this.#advice;
    if (!odds || odds.hold === null) return "";
    return `COACH: ${odds.best.toUpperCase()}. ${percentOf(chances[this.table.view.seat])} TO WIN`;
  }
}
