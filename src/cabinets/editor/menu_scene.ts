import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, type Painter, SCREEN } from "../../engine/draw/mod.ts";
import {
  BACK,
  type Button,
  CONFIRM,
  Menu,
  type MenuRow,
  type PointerInput,
  type Scene,
  type StickInput,
} from "../../engine/scenes/mod.ts";
import { Board } from "../maze/mod.ts";
import { paintNote } from "./draw/status.ts";
import { REDO_KEY, UNDO_KEY } from "./history_keys.ts";
import type { EditorSession } from "./session.ts";

/** A row, with a sentence on what it is for. */
export interface HelpedRow extends MenuRow {
  readonly help: string;
}

/** What a sheet shows. */
export interface SheetContent {
  readonly title: string;
  rows(): readonly HelpedRow[];
  back(): void;
}

const LOOK = { top: 66, rowHeight: 31, colour: COLOUR.green };
const PREVIEW = { x: 24, y: 442, width: SCREEN.width - 48, height: 126 };

/** A page of rows, with help on the current one and a preview of the maze below. */
export class Sheet implements Scene {
  readonly stickLabel = "Choose";
  readonly #menu: Menu;

  constructor(
    host: CabinetHost,
    private readonly session: EditorSession,
    private readonly content: SheetContent,
  ) {
    this.#menu = new Menu(host, () => this.#rows(), LOOK);
  }

  steer(push: StickInput): void {
    this.session.note = "";
    this.#menu.steer(push);
  }

  point(point: PointerInput): void {
    this.#menu.point(point);
  }

  buttons(): readonly Button[] {
    return [
      { ...CONFIRM, keys: [...CONFIRM.keys, " "], label: "Pick", press: () => this.#menu.confirm() },
      { ...BACK, label: "Back", press: this.content.back },
      { ...UNDO_KEY, label: "Undo", press: () => this.session.undoOrRedo("undo") },
      { ...REDO_KEY, label: "Redo", press: () => this.session.undoOrRedo("redo") },
    ];
  }

  speech(): string {
    return `${this.#menu.speech()}. ${this.#help()}`;
  }

  paint(painter: Painter): void {
    painter.text(this.content.title, MIDDLE, 26, { size: 18, colour: COLOUR.green });
    this.#menu.paint(painter);
    paintNote(painter, this.#help(), 24, 414, this.session.note ? COLOUR.orange : COLOUR.grey);
    new Board(this.session.document.tiles, PREVIEW).paintWalls(painter);
  }

  #rows(): HelpedRow[] {
    return [...this.content.rows(), {
      label: "Back",
      help: "Go back to the grid.",
      choose: this.content.back,
    }];
  }

  #help(): string {
    return this.session.note || this.#rows()[this.#menu.index].help;
  }
}
