import { buildLevel, type Game, isOver, type Level, newGame } from "../../core/waka/mod.ts";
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
import { BotGame } from "./attract.ts";
import type { Box } from "./draw/board.ts";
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

const LOGO = { y: 34, size: 40, bottom: 68 };
const PANEL_WIDTH = SCREEN.width - 24;
const PANEL_BOTTOM = SCREEN.height - 8;
const ROW_HEIGHT = 28;
const PROMPT_HEIGHT = 44;

/** The box in which a maze fills the space between two heights. Its empty first and last rows may lie outside. */
function boxBetween({ rows, width, height }: Level, top: number, bottom: number): Box {
  const isUsed = (row: string): boolean => /[^0]/.test(row);
  const first = rows.findIndex(isUsed);
  const used = rows.findLastIndex(isUsed) + 1 - first;
  const cellPx = Math.min(PANEL_WIDTH / width, (bottom - top) / used);
  const y = (top + bottom) / 2 - (first + used / 2) * cellPx;
  return { x: MIDDLE - PANEL_WIDTH / 2, y, width: PANEL_WIDTH, height: height * cellPx };
}

/** A maze cabinet waiting for its player to start: a silent demo in the chosen maze, between the name and the settings. */
export class MazeTitleScene implements Scene {
  readonly stickLabel = "Steer";
  readonly unattended?: "hide";
  /** The game that would start. */
  readonly game: Game;
  readonly #view: MazeView;
  readonly #panelTop: number;
  #demo: BotGame | null = null;

  constructor(private readonly host: CabinetHost, private readonly content: MazeTitleContent) {
    if (!content.coversGame) this.unattended = "hide";
    const level = buildLevel(content.maze.source);
    this.#panelTop = PANEL_BOTTOM - PROMPT_HEIGHT - (content.settings.length + 1) * ROW_HEIGHT;
    this.#view = new MazeView(level, boxBetween(level, LOGO.bottom, this.#panelTop - 6));
    this.game = newGame(level, content.refusal === null ? gameOptionsOf(content.lineup, 0) : {});
  }

  tick(): boolean {
    const before = this.#demo;
    if (this.host.preferences().reducedMotion) this.#demo = null;
    else if (before && !isOver(before.game)) before.advance();
    else {
      // Whoever picks a ghost must see them all at their starts. Otherwise the demo opens in motion.
      const start: Game = this.game.haunt ? this.game : { ...this.game, phase: "playing" };
      this.#demo = new BotGame(this.#view, start, this.host.seed());
    }
    return before !== null || this.#demo !== null;
  }

  steer(push: StickInput): void {
    if (!push.repeat) this.start(push);
  }

  point({ phase, x, y }: PointerInput): void {
    if (phase !== "down") return;
    const row = Math.floor((y - this.#panelTop - PROMPT_HEIGHT) / ROW_HEIGHT);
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
    const game = this.#demo?.drawnState(painter) ?? this.game;
    // The word READY would cover the maze, and suggest that the player's own game is starting.
    this.#view.paint(painter, game.phase === "ready" ? { ...game, phase: "playing" } : game);
    paintLogo(painter, { ...brand, lines: [brand.lines.join(" ")] }, LOGO.y, LOGO.size);
    paintPanel(painter, this.#panelTop, PANEL_WIDTH, PANEL_BOTTOM - this.#panelTop, brand.colour);
    const prompt = refusal?.toUpperCase() ?? this.host.prompt(CONFIRM, "TAP TO START");
    const promptStyle = { size: 20, colour: brand.colour, maxWidth: PANEL_WIDTH - 24 };
    painter.text(prompt, MIDDLE, this.#panelTop + PROMPT_HEIGHT / 2 + 2, promptStyle);
    const best = { label: "Best", value: `${scoreToBeat(this.host, this.content)}` };
    [...settings, best].forEach(({ label, value }, row) => {
      const y = this.#panelTop + PROMPT_HEIGHT + (row + 0.4) * ROW_HEIGHT;
      painter.text(label.toUpperCase(), MIDDLE - 190, y, { size: 14, align: "left", colour: COLOUR.grey });
      const maxWidth = 364 - 14 * label.length;
      painter.text(value.toUpperCase(), MIDDLE + 190, y, { size: 14, align: "right", maxWidth });
    });
  }

  /** Starts the game, unless it is refused. */
  start(firstPush?: StickInput): void {
    if (this.content.refusal === null) this.content.start(firstPush);
    else this.host.sound("bust");
  }
}
