import { glyphsOf, MIDDLE, type Painter } from "../screens/painter.ts";
import { COLOUR } from "../screens/palette.ts";
import { clamp } from "../waka/clamp.ts";
import { type Direction, stepX } from "../waka/grid.ts";

/** What may be written. */
export interface TextRules {
  /** The most characters. */
  readonly length: number;
  /** The characters that the stick cycles through. */
  readonly wheel: string;
  /** What a typed character becomes: nothing, to refuse it. */
  accept(character: string): string;
}

/** The capital letters and the digits. */
export const LETTERS_AND_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

const BLANK = " ";

/** A short text that is typed, or picked letter by letter with the stick. */
export class TextEntry {
  readonly #rules: TextRules;
  readonly #cells: string[];
  /** The cell that the next character goes in. It is one past the last when typing has filled them. */
  #cursor: number;

  constructor(rules: TextRules, text = "") {
    const glyphs = glyphsOf(text).slice(0, rules.length);
    this.#rules = rules;
    this.#cells = Array.from({ length: rules.length }, (_, at) => glyphs[at] ?? BLANK);
    this.#cursor = glyphs.length;
  }

  /** What has been written, without spaces at its ends. */
  get text(): string {
    return this.#cells.join("").trim();
  }

  /** Takes one typed character, or `Backspace`. */
  type(key: string): void {
    if (key === "Backspace") {
      if ((this.#cells[this.#cursor] ?? BLANK) === BLANK) this.#cursor = Math.max(0, this.#cursor - 1);
      this.#cells[this.#cursor] = BLANK;
      return;
    }
    const character = this.#rules.accept(key);
    if (character !== "" && this.#cursor < this.#cells.length) this.#cells[this.#cursor++] = character;
  }

  /** Left and right pick a cell, and up and down turn its letter. */
  steer(dir: Direction): void {
    const last = this.#cells.length - 1;
    const moved = this.#cursor + stepX(dir);
    this.#cursor = clamp(moved, 0, last);
    if (dir === "left" || dir === "right") return;
    const wheel = BLANK + this.#rules.wheel;
    const at = Math.max(0, wheel.indexOf(this.#cells[this.#cursor].toUpperCase()));
    this.#cells[this.#cursor] = wheel.at((at + (dir === "up" ? 1 : -1)) % wheel.length)!;
  }

  /** Paints the cells in a row across the middle of the screen, with `y` at their centre. */
  paint(painter: Painter, y: number): void {
    const pitch = Math.min(44, 420 / this.#cells.length);
    const size = 0.75 * pitch;
    this.#cells.forEach((glyph, at) => {
      const x = MIDDLE + (at - (this.#cells.length - 1) / 2) * pitch;
      const current = at === Math.min(this.#cursor, this.#cells.length - 1);
      painter.text(glyph, x, y, { size, colour: current ? COLOUR.waka : COLOUR.white });
      painter.rect(x - size / 2, y + size / 2 + 4, size, 3, current ? COLOUR.waka : COLOUR.dim);
      if (!current) return;
      painter.sprite("arrow", x, y - size / 2 - 12, 11, COLOUR.waka, 1, -Math.PI / 2);
      painter.sprite("arrow", x, y + size / 2 + 18, 11, COLOUR.waka, 1, Math.PI / 2);
    });
  }
}
