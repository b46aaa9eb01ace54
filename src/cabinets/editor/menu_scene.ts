import { COLOUR, MIDDLE, type Painter, SCREEN } from "../../engine/draw/mod.ts";
import type { Button, MenuRow, StickInput } from "../../engine/scenes/mod.ts";
import { BACK, CONFIRM, MenuScene } from "../../engine/scenes/mod.ts";
import { Board } from "../maze/mod.ts";
import { type EditorContext, historyButtons } from "./context.ts";
import { paintNote } from "./draw/status.ts";

const PREVIEW = { x: 24, y: 468, width: SCREEN.width - 48, height: 100 };

/** One of the editor's menus, with help on the current row and a preview of the maze below. */
export abstract class EditorMenuScene extends MenuScene {
  readonly unattended = "hide";
  protected abstract readonly title: string;

  constructor(protected readonly context: EditorContext) {
    super(context.host, { top: 66, rowHeight: 31, colour: COLOUR.green });
  }

  override steer(push: StickInput): void {
    this.context.session.note = "";
    super.steer(push);
  }

  override buttons(): readonly Button[] {
    return [
      { ...CONFIRM, keys: ["Enter", " "], label: "Pick", press: () => this.menu.confirm() },
      { ...BACK, label: "Back", press: () => this.context.show() },
      ...historyButtons((way) => this.context.session.undoOrRedo(way)),
    ];
  }

  override speech(): string {
    return `${super.speech()}. ${this.context.session.note || this.menu.row.help}`;
  }

  override paint(painter: Painter): void {
    const { note, document } = this.context.session;
    painter.text(this.title, MIDDLE, 26, { size: 18, colour: COLOUR.green });
    super.paint(painter);
    paintNote(painter, note || this.menu.row.help!, 24, 440, note ? COLOUR.orange : COLOUR.grey);
    new Board(document.tiles, PREVIEW).paintWalls(painter);
  }

  /** The last row of every menu. */
  protected backRow(): MenuRow {
    return { label: "Back", help: "Go back to the grid.", choose: () => this.context.show() };
  }
}
