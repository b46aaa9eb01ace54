import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { type Brand, type Painter, paintScoreTable } from "../../engine/draw/mod.ts";
import { BACK, type Button, CONFIRM, type PointerInput, type Scene } from "../../engine/scenes/mod.ts";
import type { MazeSetup } from "./lineup.ts";
import { currentScoreCategory, scoresNow, tableTitle } from "./ranks.ts";
import { scoresInWords } from "./reports.ts";

/** The high scores of the maze and the way of playing that are on a cabinet's title. */
export class ScoreTableScene implements Scene {
  constructor(
    private readonly host: CabinetHost,
    private readonly brand: Brand,
    private readonly setup: MazeSetup,
    private readonly done: () => void,
  ) {}

  point({ phase }: PointerInput): void {
    if (phase === "down") this.done();
  }

  buttons(): readonly Button[] {
    return [{ ...BACK, keys: [...BACK.keys, ...CONFIRM.keys], label: "Back", press: this.done }];
  }

  speech(): string {
    return `${this.#title()}. ${scoresInWords(scoresNow(this.host, this.setup))}`;
  }

  paint(painter: Painter): void {
    paintScoreTable(painter, this.brand, this.#title().toUpperCase(), scoresNow(this.host, this.setup));
  }

  #title(): string {
    return tableTitle(this.setup.maze, currentScoreCategory(this.host, this.setup.lineup));
  }
}
