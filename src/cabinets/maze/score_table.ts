import { type Brand, paintScoreTable } from "../../screens/cards.ts";
import type { Painter } from "../../screens/painter.ts";
import { BACK, type Button, CONFIRM, type Page, type Point } from "../machine.ts";
import type { Venue } from "../venue.ts";
import type { Setup } from "./lineup.ts";
import { scoresNow, tableTitle, wayNow } from "./ranks.ts";
import { scoresInWords } from "./reports.ts";

/** The high scores of the maze and the way of playing that are on a cabinet's title. */
export class ScoreTable implements Page {
  constructor(
    private readonly venue: Venue,
    private readonly brand: Brand,
    private readonly setup: Setup,
    private readonly done: () => void,
  ) {}

  point({ phase }: Point): void {
    if (phase === "down") this.done();
  }

  buttons(): readonly Button[] {
    return [{ ...BACK, keys: [...BACK.keys, ...CONFIRM.keys], label: "Back", press: this.done }];
  }

  speech(): string {
    return `${this.#title()}. ${scoresInWords(scoresNow(this.venue, this.setup))}`;
  }

  paint(painter: Painter): void {
    paintScoreTable(painter, this.brand, this.#title().toUpperCase(), scoresNow(this.venue, this.setup));
  }

  #title(): string {
    return tableTitle(this.setup.maze, wayNow(this.venue, this.setup.lineup));
  }
}
