import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, type Painter, paintParagraph } from "../../engine/draw/mod.ts";
import { BACK, type Button, type MenuRow, MenuScene } from "../../engine/scenes/mod.ts";

/** Paints a game's emblem at the top of the screen. */
export type Emblem = (painter: Painter) => void;

/** A message, and what the player can do about it. */
export interface MessageMenu {
  readonly heading: string;
  readonly message: string;
  readonly rows: readonly MenuRow[];
  readonly back?: () => void;
}

/** Paints an emblem, a heading and a message in the upper half of the screen. */
export function paintMessage(painter: Painter, emblem: Emblem, heading: string, message: string): void {
  emblem(painter);
  painter.text(heading.toUpperCase(), MIDDLE, 116, { size: 24, colour: COLOUR.orange });
  paintParagraph(painter, message, MIDDLE, 206, { size: 12, letters: 33, pitch: 22 });
}

/** A message above a menu. */
export class MessageScene extends MenuScene {
  constructor(host: CabinetHost, private readonly emblem: Emblem, private readonly content: MessageMenu) {
    super(host, { top: 316, rowHeight: 44, colour: COLOUR.waka });
  }

  override buttons(): readonly Button[] {
    const { back } = this.content;
    return [...super.buttons(), ...back ? [{ ...BACK, label: "Back", press: back }] : []];
  }

  override speech(): string {
    const { heading, message } = this.content;
    // The message is read on arriving, not again for every row.
    return (this.menu.index === 0 ? `${heading}. ${message} ` : "") + super.speech();
  }

  override paint(painter: Painter): void {
    paintMessage(painter, this.emblem, this.content.heading, this.content.message);
    super.paint(painter);
  }

  protected rows(): readonly MenuRow[] {
    return this.content.rows;
  }
}
