import { type Brand, paintLogo } from "../../screens/cards.ts";
import { paintHud, paintPanel } from "../../screens/hud.ts";
import { MazeView } from "../../screens/maze_view.ts";
import { MIDDLE, type Painter } from "../../screens/painter.ts";
import { COLOUR } from "../../screens/palette.ts";
import type { NamedMaze } from "../../waka/files/link.ts";
import type { Game } from "../../waka/game.ts";
import { buildLevel } from "../../waka/level.ts";
import { newGame } from "../../waka/start.ts";
import { type Button, CONFIRM, type Page, type Point, type Push } from "../machine.ts";
import type { Venue } from "../venue.ts";
import { gameOptionsOf, type Lineup } from "./lineup.ts";

/** A setting on the title panel, with the button that changes it. */
export interface Choice extends Button {
  /** What it is set to. */
  readonly value: string;
}

/** What a lobby shows, and what it leads to. */
export interface LobbyPlan {
  readonly brand: Brand;
  readonly maze: NamedMaze;
  readonly lineup: Lineup;
  readonly choices: readonly Choice[];
  /** Buttons that are not settings. */
  readonly others: readonly Button[];
  readonly best: number;
  /** Why no game can start, if none can. */
  readonly refusal: string | null;
  start(firstPush?: Push): void;
}

const PANEL_TOP = 132;
const PANEL_WIDTH = 344;
const CHOICES_TOP = PANEL_TOP + 160;
const ROW_HEIGHT = 30;

/** A maze cabinet waiting for its player to start: the maze, under a panel with the title and the settings. */
export class Lobby implements Page {
  readonly stick = "Start";
  /** The game that would start. */
  readonly game: Game;
  readonly #view: MazeView;

  constructor(private readonly venue: Venue, private readonly plan: LobbyPlan) {
    const level = buildLevel(plan.maze.source);
    this.#view = new MazeView(level);
    this.game = newGame(level, plan.refusal === null ? gameOptionsOf(plan.lineup, 0) : {});
  }

  steer(push: Push): void {
    if (!push.repeat) this.start(push);
  }

  point({ phase, x, y }: Point): void {
    if (phase !== "down") return;
    const row = Math.round((y - CHOICES_TOP) / ROW_HEIGHT);
    const choice = Math.abs(x - MIDDLE) < PANEL_WIDTH / 2 ? this.plan.choices[row] : undefined;
    if (choice) choice.press();
    else this.start();
  }

  buttons(): readonly Button[] {
    return [
      { ...CONFIRM, label: "Start", press: () => this.start() },
      ...this.plan.choices,
      ...this.plan.others,
    ];
  }

  speech(): string {
    const { brand, choices, refusal } = this.plan;
    const settings = choices.map(({ label, value }) => `${label}: ${value}.`).join(" ");
    return `${brand.lines.join(" ")}. ${settings} ${refusal ?? `${this.venue.prompt(CONFIRM)} to start.`}`;
  }

  paint(painter: Painter): void {
    const { brand, choices, best, refusal } = this.plan;
    this.#view.paint(painter, { ...this.game, phase: "playing" });
    paintHud(painter, this.game, "", best);
    const promptY = CHOICES_TOP + choices.length * ROW_HEIGHT + 16;
    paintPanel(painter, PANEL_TOP, PANEL_WIDTH, promptY + 32 - PANEL_TOP, brand.colour);
    paintLogo(painter, brand, PANEL_TOP + 46, brand.lines.some((line) => line.length > 6) ? 36 : 48);
    choices.forEach(({ label, value }, row) => {
      const y = CHOICES_TOP + row * ROW_HEIGHT;
      painter.text(label.toUpperCase(), MIDDLE - 146, y, { size: 14, align: "left", colour: COLOUR.grey });
      painter.text(value.toUpperCase(), MIDDLE + 146, y, {
        size: 14,
        align: "right",
        maxWidth: 276 - 14 * label.length,
      });
    });
    const prompt = refusal?.toUpperCase() ?? this.venue.prompt(CONFIRM, "TAP TO START");
    painter.text(prompt, MIDDLE, promptY, { colour: brand.colour, maxWidth: PANEL_WIDTH - 24 });
  }

  /** Starts the game, unless it is refused. */
  start(firstPush?: Push): void {
    if (this.plan.refusal === null) this.plan.start(firstPush);
    else this.venue.sound("bust");
  }
}
