import { type Advice, advise, type Choice, type PigView } from "../../core/pig/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, paintBanner, type Painter } from "../../engine/draw/mod.ts";
import {
  type Binding,
  type Button,
  CHOOSE,
  CONFIRM,
  type Dataset,
  type PointerInput,
  type Scene,
  type StickInput,
} from "../../engine/scenes/mod.ts";
import { percentOf } from "./draw/art.ts";
import { CHOICES_TOP, paintChoice, paintTip } from "./draw/turn.ts";
import type { PigSettings } from "./settings.ts";
import type { PigTable } from "./table.ts";
import { moveSpeech, promptTo, scoreSpeech } from "./words.ts";

const CHOICES: Readonly<Record<Choice, Binding>> = {
  roll: { keys: ["r", " ", "Enter"], pad: "A" },
  hold: { keys: ["h"], pad: "B" },
};
const QUIT: Binding = { keys: ["n"], pad: "Y" };

/** A game of Pig with its controls, its coach and its pause. */
export class PigPlayScene implements Scene {
  /** Whether someone stands at the cabinet. */
  attended = true;
  #paused = false;
  #advice: Advice | undefined;
  #advisedView: PigView | null = null;

  constructor(
    private readonly host: CabinetHost,
    readonly table: PigTable,
    private readonly settings: PigSettings,
    private readonly quit: () => void,
  ) {}

  /** Stops the game, with the die at rest. */
  pause(): void {
    this.#paused = true;
    this.table.hurried = false;
    this.table.settle();
  }

  /** Carries on. */
  resume(): void {
    if (this.#paused) this.table.delayChoice();
    this.#paused = false;
  }

  /** Runs one tick, and says whether the picture changed. */
  tick(): boolean {
    // A game that is won has nothing left to pause.
    const changed = (!this.#paused || this.table.match.game.winner !== null) && this.table.tick();
    return this.#updateAdvice() || changed;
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
    const { settings } = this;
    const coach = {
      ...CHOOSE,
      label: settings.coach ? "Coach off" : "Coach on",
      press: () => {
        settings.toggleCoach();
        this.#updateAdvice();
      },
    };
    const quit = { ...QUIT, label: "Quit…", press: this.quit };
    if (this.#paused) {
      return [
        { ...CONFIRM, keys: ["Enter", "r", " "], label: "Carry on", press: () => this.resume() },
        coach,
        quit,
      ];
    }
    return [
      { ...CHOICES.roll, label: "Roll", press: () => this.#press("roll") },
      { ...CHOICES.hold, label: "Hold", panelButton: 1, press: () => this.#press("hold") },
      coach,
      quit,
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

  /** The game's `data-` attributes. Like the screen, they do not give a roll away before it lands. */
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
    const { table, host } = this;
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
    if (this.#paused) paintBanner(painter, "PAUSED", this.attended ? [host.prompt(CONFIRM)] : []);
    else if (table.humanTurn) paintTip(painter, tip, COLOUR.waka);
    else {paintTip(
        painter,
        table.hurried ? "HURRYING >>" : promptTo(host, CHOICES.roll, "HURRY"),
        COLOUR.grey,
      );}
  }

  #press(choice: Choice): void {
    this.table.press(choice);
    this.#updateAdvice();
  }

  /** A push or tap that chooses nothing. */
  #resumeOrHurry(): void {
    if (this.#paused) this.resume();
    else this.table.hurry();
    this.#updateAdvice();
  }

  /** Keeps the advice in step with the position that may be seen, and says whether it changed. */
  #updateAdvice(): boolean {
    const view = this.settings.coach ? this.table.view : null;
    if (view === this.#advisedView) return false;
    this.#advice = view ? advise(view) : undefined;
    this.#advisedView = this.#advice ? view : null;
    return this.#advice !== undefined || !view;
  }

  /** What the coach says, if it is on and there is a choice to make. */
  #tip(): string {
    if (!this.settings.coach) return "";
    if (!this.#advice) return "THE COACH IS THINKING";
    const { odds, chances } = this.#advice;
    if (!odds || odds.hold === null) return "";
    const best = `COACH: ${odds.best.toUpperCase()}.`;
    return `${best} ${percentOf(chances[this.table.view.seat])} TO WIN`;
  }
}
