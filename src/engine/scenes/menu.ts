import type { CommonSound } from "../audio/mod.ts";
import { COLOUR, type Painter, SCREEN } from "../draw/mod.ts";
import { type Button, CONFIRM, type PointerInput, type StickInput } from "./input.ts";
import type { Scene } from "./scene.ts";

/** One line of a menu. */
export interface MenuRow {
  readonly label: string;
  readonly value?: string;
  /** What it is for, in a menu that explains its current row. */
  readonly help?: string;
  /** Steps the value, on left and right. */
  change?(by: -1 | 1): void;
  /** Runs on confirming or tapping the row. */
  choose?(): void;
}

/** Where a menu stands, and the colour of its current row. */
export interface MenuStyle {
  /** The y of the first row's centre. */
  readonly top: number;
  readonly rowHeight: number;
  readonly colour: number;
}

/** What a menu needs of its cabinet's host. */
type MenuHost = { sound(sound: CommonSound): void };

const MARGIN = 24;
const FRAME_X = MARGIN - 10;
const FRAME_WIDTH = SCREEN.width - 2 * FRAME_X;
const VALUE_X = 316;
const ARROW_REACH = 96;

/** The item `by` places on from `current` in a list, wrapping round. */
export function cycle<T>(items: readonly T[], current: T, by = 1): T {
  return items.at((items.indexOf(current) + by) % items.length)!;
}

/** A list of rows on a cabinet's screen, worked by stick, mouse or finger. */
export class Menu {
  #index = 0;
  /** Whether the stick has been pushed here. Until then, one that repeats is held from another scene. */
  #steered = false;

  /** `rows` is asked afresh each time, so the rows and their values may change. */
  constructor(
    private readonly host: MenuHost,
    private readonly rows: () => readonly MenuRow[],
    private readonly style: MenuStyle,
  ) {}

  /** The number of the row that the stick is on. */
  get index(): number {
    return Math.min(this.#index, this.rows().length - 1);
  }

  /** The row that the stick is on. */
  get row(): MenuRow {
    return this.rows()[this.index];
  }

  /** Up and down pick a row, and left and right change it. */
  steer({ dir, repeat }: StickInput): void {
    if (repeat && !this.#steered) return;
    this.#steered = true;
    const count = this.rows().length;
    if (dir === "up" || dir === "down") this.#index = (this.index + (dir === "up" ? count - 1 : 1)) % count;
    else if (this.row.change) this.row.change(dir === "left" ? -1 : 1);
    else return;
    this.host.sound("blip");
  }

  /** Chooses the current row, or steps its value if that is all it has. */
  confirm(): void {
    const { choose, change } = this.row;
    this.host.sound("select");
    this.#steered &&= !choose;
    if (choose) choose();
    else change?.(1);
  }

  /** A tap on an arrow steps the value, and a tap elsewhere on a row confirms it. */
  point({ phase, x, y }: PointerInput): void {
    const index = Math.round((y - this.style.top) / this.style.rowHeight);
    if (phase !== "down" || !this.rows()[index]) return;
    this.#index = index;
    const onArrow = this.row.change && Math.abs(Math.abs(x - VALUE_X) - ARROW_REACH) < 28;
    if (onArrow) this.steer({ stick: 0, dir: x < VALUE_X ? "left" : "right", repeat: false });
    else this.confirm();
  }

  /** The current row in words. */
  speech(): string {
    const { label, value } = this.row;
    return value === undefined ? label : `${label}: ${value}`;
  }

  /** Paints every row. The current one has a frame, so that colour alone does not mark it. */
  paint(painter: Painter): void {
    const { top, rowHeight, colour } = this.style;
    const currentIndex = this.index;
    this.rows().forEach(({ label, value, change }, index) => {
      const y = top + index * rowHeight;
      const current = index === currentIndex;
      if (current) painter.frame(FRAME_X, y - rowHeight / 2 + 1, FRAME_WIDTH, rowHeight - 2, colour);
      const maxWidth = value === undefined ? SCREEN.width - 2 * MARGIN : 184;
      const labelColour = current ? colour : COLOUR.white;
      painter.text(label, MARGIN, y, { size: 12, align: "left", colour: labelColour, maxWidth });
      painter.text(value ?? "", VALUE_X, y, { size: 12, maxWidth: 2 * ARROW_REACH - 20 });
      if (!change) return;
      painter.sprite("arrow", VALUE_X - ARROW_REACH, y, 11, current ? colour : COLOUR.dim, 1, Math.PI);
      painter.sprite("arrow", VALUE_X + ARROW_REACH, y, 11, current ? colour : COLOUR.dim);
    });
  }
}

/** A scene that is a menu. A subclass gives its rows, and paints what goes round them. */
export abstract class MenuScene implements Scene {
  readonly stickLabel = "Choose";
  protected readonly menu: Menu;

  constructor(host: MenuHost, style: MenuStyle) {
    this.menu = new Menu(host, () => this.rows(), style);
  }

  steer(push: StickInput): void {
    this.menu.steer(push);
  }

  point(point: PointerInput): void {
    this.menu.point(point);
  }

  buttons(): readonly Button[] {
    return [{ ...CONFIRM, label: "Select", press: () => this.menu.confirm() }];
  }

  speech(): string {
    return this.menu.speech();
  }

  paint(painter: Painter): void {
    this.menu.paint(painter);
  }

  /** The rows as they stand now. */
  protected abstract rows(): readonly MenuRow[];
}
