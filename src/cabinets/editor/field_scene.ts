import { type Direction, stepX, stepY } from "../../core/shared/mod.ts";
import { MAX_NAME_CHARS } from "../../core/waka/mod.ts";
import { COLOUR, glyphsOf, MIDDLE, needsShaping, type Painter, SCREEN } from "../../engine/draw/mod.ts";
import type { Button, PointerInput, Scene, StickInput, TextField } from "../../engine/scenes/mod.ts";
import { BACK, CONFIRM } from "../../engine/scenes/mod.ts";
import type { Box } from "../maze/mod.ts";
import type { EditorContext, FieldSpec } from "./context.ts";
import { isInside } from "./draw/toolbars.ts";
import { paintNote } from "./draw/status.ts";

const LAST_ROW = ["CANCEL", "DELETE", "DONE"];
const keysOf = (...rows: string[]): string[][] => rows.map((row) => [...row]);
const ROWS: Readonly<Record<FieldSpec["keys"], readonly (readonly string[])[]>> = {
  letters: [...keysOf("1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-'!?"), ["CAPS", "SPACE"], LAST_ROW],
  digits: [...keysOf("123", "456", "789", ".0,"), LAST_ROW],
};
const AREA: Box = { x: 9, y: 264, width: SCREEN.width - 18, height: 300 };

/** Keys on the screen, for those who have none: worked by stick, mouse or finger. */
class Keypad {
  /** Whether letters are capitals. */
  capitals = true;
  readonly #rows: readonly (readonly string[])[];
  #row = 0;
  #column = 0;

  constructor(keys: FieldSpec["keys"]) {
    this.#rows = ROWS[keys];
    this.goToDone();
  }

  /** The key that the stick is on: one character, or a word such as DONE. */
  get key(): string {
    return this.#labelOf(this.#rows[this.#row][this.#column]);
  }

  /** Goes to DONE. */
  goToDone(): void {
    this.#row = this.#rows.length - 1;
    this.#column = LAST_ROW.length - 1;
  }

  /** Goes to the next key that way, wrapping round. */
  steer(dir: Direction): void {
    const share = (this.#column + 0.5) / this.#rows[this.#row].length;
    this.#row = (this.#row + stepY(dir) + this.#rows.length) % this.#rows.length;
    const count = this.#rows[this.#row].length;
    this.#column = (Math.floor(share * count) + stepX(dir) + count) % count;
  }

  /** Goes to the key under a point, and says whether there is one. */
  goTo(x: number, y: number): boolean {
    if (!isInside(AREA, x, y)) return false;
    this.#row = Math.floor(((y - AREA.y) / AREA.height) * this.#rows.length);
    this.#column = Math.floor(((x - AREA.x) / AREA.width) * this.#rows[this.#row].length);
    return true;
  }

  /** Paints the keys, the current one inverted. */
  paint(painter: Painter): void {
    const height = AREA.height / this.#rows.length;
    this.#rows.forEach((keys, row) =>
      keys.forEach((key, column) => {
        const width = AREA.width / keys.length;
        const x = AREA.x + column * width;
        const y = AREA.y + row * height;
        const current = row === this.#row && column === this.#column;
        painter.rect(x + 2, y + 2, width - 4, height - 4, current ? COLOUR.green : 0x1a1c40);
        const colour = current ? COLOUR.black : COLOUR.white;
        painter.text(this.#labelOf(key), x + width / 2, y + height / 2, { colour });
      })
    );
  }

  #labelOf(key: string): string {
    return this.capitals ? key.toUpperCase() : key;
  }
}

const BOX = { x: 11, y: 60, width: SCREEN.width - 22, height: 100 };
const LETTER_PX = 16;
const LINE_LETTERS = 25;
const LINES = 3;
const MAX_NUMBER_CHARS = 120;

/** A scene for typing one value, on a real keyboard or on the screen's. */
export class FieldScene implements Scene, TextField {
  readonly stickLabel = "Choose";
  readonly unattended = "hide";
  readonly field: TextField = this;
  readonly label: string;
  readonly numeric: boolean;
  text: string;
  selection: readonly [number, number];
  readonly #keypad: Keypad;

  constructor(
    private readonly context: EditorContext,
    private readonly spec: FieldSpec,
    private readonly close: (field: Scene) => void,
  ) {
    this.#keypad = new Keypad(spec.keys);
    this.label = spec.label;
    this.numeric = spec.keys === "digits";
    this.text = spec.text;
    // As in any form, the old value starts out selected, and typing replaces it.
    this.selection = [0, this.text.length];
  }

  write(text: string, caret = text.length): void {
    this.#change(text, caret);
    this.#keypad.goToDone();
  }

  cancel(): void {
    this.context.session.note = "";
    this.close(this);
  }

  steer({ dir }: StickInput): void {
    this.#keypad.steer(dir);
    this.context.host.sound("blip");
  }

  point({ phase, x, y }: PointerInput): void {
    if (phase === "down" && this.#keypad.goTo(x, y)) this.#press(this.#keypad.key);
  }

  buttons(): readonly Button[] {
    const { key } = this.#keypad;
    return [
      { ...CONFIRM, label: key === "DONE" ? "Done" : "Pick", press: () => this.#press(key) },
      { ...BACK, label: "Delete", press: () => this.#press("DELETE") },
      { keys: [], pad: "Y", label: "Cancel", press: () => this.cancel() },
    ];
  }

  speech(): string {
    return `${this.label}: ${this.text}. Key: ${this.#keypad.key}. ${this.context.session.note}`.trim();
  }

  paint(painter: Painter): void {
    const { spec: { label, help }, context: { session: { note } } } = this;
    painter.text(label.toUpperCase(), MIDDLE, 26, { size: 18, colour: COLOUR.green });
    painter.frame(BOX.x, BOX.y, BOX.width, BOX.height, COLOUR.grey);
    if (needsShaping(this.text)) painter.text(this.text, MIDDLE, BOX.y + 24, { maxWidth: BOX.width - 26 });
    else this.#paintLetters(painter);
    paintNote(painter, note || help, BOX.x, 210, note ? COLOUR.orange : COLOUR.grey);
    this.#keypad.paint(painter);
  }

  #paintLetters(painter: Painter): void {
    const [start, end] = this.selection.map((offset) => glyphsOf(this.text.slice(0, offset)).length);
    const first = Math.max(0, end + 1 - LINES * LINE_LETTERS);
    [...glyphsOf(this.text), " "].slice(first, first + LINES * LINE_LETTERS).forEach((glyph, at) => {
      const x = BOX.x + 13 + (at % LINE_LETTERS) * LETTER_PX;
      const y = BOX.y + 24 + Math.floor(at / LINE_LETTERS) * 26;
      if (first + at >= start && first + at < end) painter.rect(x, y - 12, LETTER_PX, 24, COLOUR.wall);
      if (first + at === end) painter.rect(x, y + 10, LETTER_PX, 2, COLOUR.green);
      painter.text(glyph, x, y, { align: "left" });
    });
  }

  #press(key: string): void {
    this.context.host.sound("select");
    if (key === "CANCEL") this.cancel();
    else if (key === "CAPS") this.#keypad.capitals = !this.#keypad.capitals;
    else if (key === "DELETE") this.#change(glyphsOf(this.text).slice(0, -1).join(""));
    else if (key !== "DONE") this.#insert(key === "SPACE" ? " " : key);
    else if (this.spec.accept(this.text)) this.close(this);
    else this.selection = [0, this.text.length];
  }

  #insert(character: string): void {
    const [start, end] = this.selection;
    this.#change(this.text.slice(0, start) + character + this.text.slice(end), start + character.length);
  }

  #change(text: string, caret = text.length): void {
    const length = this.numeric ? MAX_NUMBER_CHARS : MAX_NAME_CHARS;
    const glyphs = glyphsOf(text);
    this.context.session.note = glyphs.length > length ? `The most is ${length} characters.` : "";
    this.text = glyphs.slice(0, length).join("");
    const offset = Math.min(caret, this.text.length);
    this.selection = [offset, offset];
  }
}
