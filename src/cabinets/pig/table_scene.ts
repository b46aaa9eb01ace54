import { type Advice, advise, type Choice, isWon, type PigView } from "../../core/pig/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, type Painter } from "../../engine/draw/mod.ts";
import type { Button, Dataset, PointerInput, Scene } from "../../engine/scenes/mod.ts";
import { CHOICES_TOP, paintChoice } from "./draw/table.ts";
import { percentOf } from "./draw/theme.ts";
import type { PigTable } from "./table.ts";
import { moveSpeech, scoreSpeech } from "./words.ts";

/** The keys of the two choices. */
export const CHOICES = {
  roll: { keys: ["r", " ", "Enter"], pad: "A" },
  hold: { keys: ["h"], pad: "B" },
} as const;

/** A table with its two choices and its coach, whether the game is played here or online. */
export abstract class TableScene<Table extends PigTable> implements Scene {
  #advice: Advice | undefined;
  #advisedView: PigView | null = null;

  constructor(protected readonly host: CabinetHost, readonly table: Table) {}

  point({ phase, x, y }: PointerInput): void {
    if (phase !== "down") return;
    if (this.paused || y < CHOICES_TOP) this.nudge();
    else this.press(x < MIDDLE ? "roll" : "hold");
  }

  buttons(): readonly Button[] {
    return [
      { ...CHOICES.roll, label: "Roll", press: () => this.press("roll") },
      { ...CHOICES.hold, label: "Hold", panelButton: 1, press: () => this.press("hold") },
    ];
  }

  speech(): string {
    const { match, view, turn, lastEnd, humanTurn } = this.table;
    const scores = scoreSpeech(match, view.scores);
    if (this.paused) return `Paused. ${scores}`;
    // A bot's rolls come too fast to be spoken, so only the end of its turn is.
    if (humanTurn && view.turnTotal > 0) {
      return `${moveSpeech(match, turn.at(-1)!)} ${this.tip || "Roll or hold?"}`;
    }
    const next = `${match.game.players[view.seat].name}${isWon(view) ? " wins" : "'s turn"}.`;
    return `${lastEnd ? moveSpeech(match, lastEnd) : ""} ${scores} ${next}`.trim();
  }

  /** Like the screen, this does not give a roll away before it lands. */
  dataset(): Dataset {
    const { seat, view, turn, asking, tumbling } = this.table;
    return {
      pigState: this.paused ? "paused" : tumbling ? "tumbling" : asking ? "asking" : "waiting",
      pigTurn: seat,
      pigMoves: this.movesShown,
      pigRoll: tumbling ? "" : turn.at(-1)?.face ?? "",
      pigRisk: view.turnTotal,
      pigScores: view.scores.join(),
    };
  }

  paint(painter: Painter): void {
    const { table, host } = this;
    const tip = this.tip;
    // The buttons stay lit through a person's tumble, or fast play would make them flash.
    const playing = table.humanTurn && !this.paused && (table.turn.at(-1)?.type ?? "roll") === "roll";
    table.paint(painter, this.#advice?.chances);
    for (const choice of ["roll", "hold"] as const) {
      const lit = playing && (choice === "roll" || table.view.turnTotal > 0);
      const advised = lit && table.asking && tip !== "" && this.#advice?.odds?.best === choice;
      const prompt = table.asking ? host.prompt(CHOICES[choice]) : "";
      paintChoice(painter, choice, lit ? prompt : null, advised);
    }
  }

  /** Whether the coach is on. */
  protected abstract get coached(): boolean;

  /** How many moves have landed on the screen. */
  protected abstract get movesShown(): number;

  protected get paused(): boolean {
    return false;
  }

  /** What the coach says, if it is on and there is a choice to make. */
  protected get tip(): string {
    if (!this.coached) return "";
    if (!this.#advice) return "THE COACH IS THINKING";
    const { odds, chances } = this.#advice;
    if (!odds || odds.hold === null) return "";
    return `COACH: ${odds.best.toUpperCase()}. ${percentOf(chances[this.table.view.seat])} TO WIN`;
  }

  /** Takes a push or a tap that chooses nothing. */
  protected abstract nudge(): void;

  protected press(choice: Choice): void {
    this.table.press(choice);
    this.updateAdvice();
  }

  /** Paints the line above the two choices. */
  protected paintNote(painter: Painter, note: string, urgent: boolean): void {
    painter.text(note, MIDDLE, CHOICES_TOP - 18, { size: 12, colour: urgent ? COLOUR.waka : COLOUR.grey });
  }

  /** Keeps the advice in step with the position that may be seen, and says whether it changed. */
  protected updateAdvice(): boolean {
    const view = this.coached ? this.table.view : null;
    if (view === this.#advisedView) return false;
    this.#advice = view ? advise(view) : undefined;
    this.#advisedView = this.#advice ? view : null;
    return this.#advice !== undefined || !view;
  }
}
