import type { CabinetHost } from "../../../engine/cabinet/mod.ts";
import { COLOUR, type Painter } from "../../../engine/draw/mod.ts";
import {
  BACK,
  type Button,
  CONFIRM,
  Menu,
  type MenuRow,
  type PointerInput,
  type Scene,
  type StickInput,
} from "../../../engine/scenes/mod.ts";
import { paintMessage } from "../draw/message.ts";

/** What a junction says, and where it leads. */
export interface Signpost {
  readonly heading: string;
  readonly message: string;
  readonly rows: readonly MenuRow[];
  readonly back?: () => void;
}

/** A message, with a menu of the ways on. */
export class Junction implements Scene {
  readonly stickLabel = "Choose";
  readonly #menu: Menu;

  constructor(host: CabinetHost, readonly signpost: Signpost) {
    this.#menu = new Menu(host, () => signpost.rows, { top: 316, rowHeight: 44, colour: COLOUR.waka });
  }

  steer(push: StickInput): void {
    this.#menu.steer(push);
  }

  point(point: PointerInput): void {
    this.#menu.point(point);
  }

  buttons(): readonly Button[] {
    const { back } = this.signpost;
    return [
      { ...CONFIRM, label: "Select", press: () => this.#menu.confirm() },
      ...back ? [{ ...BACK, label: "Back", press: back }] : [],
    ];
  }

  speech(): string {
    const { heading, message } = this.signpost;
    // The message is read on arriving, not again for every row.
    return (this.#menu.index === 0 ? `${heading}. ${message} ` : "") + this.#menu.speech();
  }

  paint(painter: Painter): void {
    paintMessage(painter, this.signpost.heading, this.signpost.message);
    this.#menu.paint(painter);
  }
}
