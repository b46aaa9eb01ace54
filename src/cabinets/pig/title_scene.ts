import { startMatch } from "../../core/pig/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, type Painter } from "../../engine/draw/mod.ts";
import {
  type Button,
  CHOOSE,
  CONFIRM,
  type PointerInput,
  type Scene,
  type StickInput,
} from "../../engine/scenes/mod.ts";
import { paintPigTitle } from "./draw/title.ts";
import type { PigSettings } from "./settings.ts";
import { nameOf, promptTo } from "./words.ts";

/** The two ways on from the title or a result. */
export interface PigTitleActions {
  start(): void;
  setUp(): void;
}

const PLAYERS_TOP = 500;
const REVIEW = { keys: ["l"], pad: "Y" } as const;

/** What someone who steps up sees: the rules, and a game that is one key away. */
export class PigTitleScene implements Scene {
  /** `review` shows the last game's chart, if there is one. */
  constructor(
    private readonly host: CabinetHost,
    private readonly settings: PigSettings,
    private readonly actions: PigTitleActions,
    private readonly review: (() => void) | null,
  ) {}

  steer({ repeat }: StickInput): void {
    if (!repeat) this.actions.start();
  }

  point({ phase, y }: PointerInput): void {
    if (phase === "down") this.actions[y < PLAYERS_TOP ? "start" : "setUp"]();
  }

  buttons(): readonly Button[] {
    return [
      { ...CONFIRM, keys: ["Enter", "r", " "], label: "Start", press: this.actions.start },
      { ...CHOOSE, label: "Players", press: this.actions.setUp },
      ...this.review ? [{ ...REVIEW, label: "Last game", press: this.review }] : [],
    ];
  }

  speech(): string {
    const rules = "Roll to add to your turn, and hold to bank it. A 1 loses the turn, and 100 wins.";
    return `Pig. ${rules} ${this.#players()}. ${promptTo(this.host, CONFIRM, "START")}.`;
  }

  paint(painter: Painter): void {
    paintPigTitle(painter, 0);
    painter.text(promptTo(this.host, CONFIRM, "START"), MIDDLE, 474, { size: 18, colour: COLOUR.pink });
    painter.text(this.#players(), MIDDLE, PLAYERS_TOP + 22, { size: 14 });
    const change = promptTo(this.host, CHOOSE, "CHOOSE PLAYERS", true);
    painter.text(change, MIDDLE, PLAYERS_TOP + 48, { size: 12, colour: COLOUR.green });
  }

  #players(): string {
    const { lineUp } = this.settings;
    if (lineUp.length > 2) return `${lineUp.length} PLAYERS`;
    const match = startMatch(lineUp, 0);
    return `${nameOf(match, 0)} VS ${nameOf(match, 1)}`;
  }
}
