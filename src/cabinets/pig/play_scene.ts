import { paintBanner, type Painter } from "../../engine/draw/mod.ts";
import { type Button, CHOOSE, CONFIRM, type StickInput } from "../../engine/scenes/mod.ts";
import type { PigContext } from "./context.ts";
import type { LocalTable } from "./local_table.ts";
import { CHOICES, TableScene } from "./table_scene.ts";
import { promptTo } from "./words.ts";

/** A game of Pig on this computer, which can be paused. */
export class PigPlayScene extends TableScene<LocalTable> {
  readonly unattended = "show";
  #paused = false;

  /** `onProgress` is called whenever there may be a new move to store, or the game may be over. */
  constructor(
    private readonly context: PigContext,
    table: LocalTable,
    private readonly onProgress: () => void,
    private readonly quit: () => void,
  ) {
    super(context.host, table);
  }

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
    const advised = this.updateAdvice();
    this.onProgress();
    return advised || changed;
  }

  steer({ repeat }: StickInput): void {
    if (!repeat) this.nudge();
  }

  override buttons(): readonly Button[] {
    const { settings, online } = this.context;
    const toggleCoach = (): void => {
      settings.toggleCoach();
      this.updateAdvice();
    };
    const always: Button[] = [
      { ...CHOOSE, label: settings.coach ? "Coach off" : "Coach on", press: toggleCoach },
      { keys: ["n"], pad: "Y", label: "Quit…", press: this.quit },
    ];
    const carryOn = { ...CONFIRM, keys: ["Enter", "r", " "], label: "Carry on", press: () => this.enter() };
    return [...this.#paused ? [carryOn] : super.buttons(), ...always, ...online ? [online] : []];
  }

  override paint(painter: Painter): void {
    const { table, host, context: { scenes } } = this;
    super.paint(painter);
    if (this.#paused) return paintBanner(painter, "PAUSED", scenes.attended ? [host.prompt(CONFIRM)] : []);
    const hurry = table.hurried ? "HURRYING >>" : promptTo(host, CHOICES.roll, "HURRY");
    this.paintNote(painter, table.humanTurn ? this.tip : hurry, table.humanTurn);
  }

  protected get coached(): boolean {
    return this.context.settings.coach;
  }

  protected get movesShown(): number {
    return this.table.match.game.moves.length - Number(this.table.tumbling);
  }

  protected override get paused(): boolean {
    return this.#paused;
  }

  protected nudge(): void {
    if (this.#paused) this.enter();
    else this.table.hurry();
    this.updateAdvice();
  }
}
