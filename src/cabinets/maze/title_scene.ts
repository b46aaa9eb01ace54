import { buildLevel, type Game, newGame } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import {
  type Brand,
  COLOUR,
  MIDDLE,
  type Painter,
  paintLogo,
  paintPanel,
  SCREEN,
} from "../../engine/draw/mod.ts";
import {
  type Button,
  CONFIRM,
  type PointerInput,
  type Scene,
  type StickInput,
} from "../../engine/scenes/mod.ts";
import type { Box } from "./draw/board.ts";
import { paintHud } from "./draw/hud.ts";
import { MazeView } from "./draw/maze_view.ts";
import { scoreToBeat } from "./high_scores.ts";
import { gameOptionsOf, type MazeSetup } from "./lineup.ts";

/** A setting on the title panel, with the button that changes it. */
export interface TitleSetting extends Button {
  /** What it is set to. */
  readonly value: string;
}

/** What a title screen shows, and what it leads to. */
export interface MazeTitleContent extends MazeSetup {
  readonly brand: Brand;
  readonly settings: readonly TitleSetting[];
  /** Buttons that are not settings. */
  readonly buttons: readonly Button[];
  /** Whether a paused game lies under it. Stepping back then shows that game again. */
  readonly coversGame: boolean;
  /** Why no game can start, if none can. */
  readonly refusal: string | null;
  start(firstPush?: StickInput): void;
}

/** Where the parts of a title screen go. With no box of its own, the maze lies under the panel. */
interface Layout {
  readonly maze?: Box;
  readonly panelTop: number;
  readonly logoY: number;
  readonly settingsTop: number;
}

const OVER_MAZE: Layout = { panelTop: 132, logoY: 178, settingsTop: 292 };
/** Whoever picks a ghost must see them all. */
const BELOW_MAZE: Layout = {
  maze: { x: 6, y: 48, width: SCREEN.width - 12, height: 300 },
  panelTop: 352,
  logoY: 380,
  settingsTop: 420,
};
const PANEL_WIDTH = 344;
const ROW_HEIGHT = 30;

/** A maze cabinet waiting for its player to start: the maze, and a panel with the title and the settings. */
export class MazeTitleScene implements Scene {
  readonly stickLabel = "Steer";
  readonly unattended?: "hide";
  /** The game that would start. */
  readonly game: Game;
  readonly #view: MazeView;
  readonly #layout: Layout;

  constructor(private readonly host: CabinetHost, private readonly content: MazeTitleContent) {
    if (!content.coversGame) this.unattended = "hide";
    const level = buildLevel(content.maze.source);
    this.#layout = content.lineup.mode === "ghost" ? BELOW_MAZE : OVER_MAZE;
    this.#view = new MazeView(level, this.#layout.maze);
    this.game = newGame(level, content.refusal === null ? gameOptionsOf(content.lineup, 0) : {});
  }

  steer(push: StickInput): void {
    if (!push.repeat) this.start(push);
  }

  point({ phase, x, y }: PointerInput): void {
    if (phase !== "down") return;
    const row = Math.round((y - this.#layout.settingsTop) / ROW_HEIGHT);
    const setting = Math.abs(x - MIDDLE) < PANEL_WIDTH / 2 ? this.content.settings[row] : undefined;
    if (setting) setting.press();
    else this.start();
  }

  buttons(): readonly Button[] {
    const { settings, buttons } = this.content;
    return [{ ...CONFIRM, label: "Start", press: () => this.start() }, ...settings, ...buttons];
  }

  speech(): string {
    const { brand, settings, refusal } = this.content;
    const values = settings.map(({ label, value }) => `${label}: ${value}.`).join(" ");
    return `${brand.lines.join(" ")}. ${values} ${refusal ?? `${this.host.prompt(CONFIRM)} to start.`}`;
  }

  paint(painter: Painter): void {
    const { brand, settings, refusal } = this.content;
    const { maze, panelTop, logoY, settingsTop } = this.#layout;
    this.#view.paint(painter, { ...this.game, phase: "playing" });
    paintHud(painter, this.game, "", scoreToBeat(this.host, this.content));
    const promptY = settingsTop + settings.length * ROW_HEIGHT + (maze ? 4 : 16);
    paintPanel(painter, panelTop, PANEL_WIDTH, promptY + (maze ? 24 : 32) - panelTop, brand.colour);
    if (maze) paintLogo(painter, { ...brand, lines: [brand.lines.join(" ")] }, logoY, 24);
    else paintLogo(painter, brand, logoY, brand.lines.some((line) => line.length > 6) ? 36 : 48);
    settings.forEach(({ label, value }, row) => {
      const y = settingsTop + row * ROW_HEIGHT;
      painter.text(label.toUpperCase(), MIDDLE - 146, y, { size: 14, align: "left", colour: COLOUR.grey });
      const maxWidth = 276 - 14 * label.length;
      painter.text(value.toUpperCase(), MIDDLE + 146, y, { size: 14, align: "right", maxWidth });
    });
    const prompt = refusal?.toUpperCase() ?? this.host.prompt(CONFIRM, "TAP TO START");
    painter.text(prompt, MIDDLE, promptY, { colour: brand.colour, maxWidth: PANEL_WIDTH - 24 });
  }

  /** Starts the game, unless it is refused. */
  start(firstPush?: StickInput): void {
    if (this.content.refusal === null) this.content.start(firstPush);
    else this.host.sound("bust");
  }
}
