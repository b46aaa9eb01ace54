import { clamp, type Direction, stepX } from "../../core/shared/mod.ts";
import { COLOUR, glyphsOf, MIDDLE, needsShaping, type Painter } from "../draw/mod.ts";
import type { TextField } from "./input.ts";

/** What may be written. */
export interface TextRules extends Pick<TextField, "label" | "latin"> {
  /** The most characters. */
  readonly length: number;
  /** The characters that the stick cycles through. */
  readonly wheel: string;
  /** What is kept of a typed or pasted text. */
  clean(text: string): string;
}

/** What an entry tells its scene. */
export interface TextListener {
  /** The text was typed, pasted or picked. */
  change(): void;
  /** The player pressed Esc. */
  cancel(): void;
}

/** The capital letters and the digits. */
export const LETTERS_AND_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

const BLANK = " ";

/** A short text that is typed, or picked letter by letter with the stick. */
export class TextEntry implements TextField {
  selection: readonly [number, number];
  pending = false;
  readonly label: string;
  readonly latin?: boolean;
  #cells: string[];
  /** The cell that the next character goes in. It is one past the last when typing has filled them. */
  #cursor: number;

  constructor(private readonly rules: TextRules, private readonly listener: TextListener, text = "") {
    this.label = rules.label;
    this.latin = rules.latin;
    this.#cells = glyphsOf(text).slice(0, rules.length);
    this.#cursor = this.#cells.length;
    this.selection = [this.text.length, this.text.length];
  }

  get text(): string {
    return this.#cells.join("");
  }

  /** What has been written, without spaces at its ends. */
  get value(): string {
    return this.text.trim();
  }

  write(text: string, caret = text.length): void {
    const { clean, length } = this.rules;
    this.pending = false;
    this.#cells = glyphsOf(clean(text)).slice(0, length);
    this.#cursor = Math.min(glyphsOf(clean(text.slice(0, caret))).length, this.#cells.length);
    this.#select(0);
    this.listener.change();
  }

  cancel(): void {
    this.listener.cancel();
  }

  /** Left and right pick a cell, and up and down turn its letter. Typing then replaces that cell. */
  steer(dir: Direction): void {
    const cursor = this.#cursor = clamp(this.#cursor + stepX(dir), 0, this.rules.length - 1);
    if (dir === "up" || dir === "down") {
      const wheel = BLANK + this.rules.wheel;
      while (this.#cells.length <= cursor) this.#cells.push(BLANK);
      const at = Math.max(0, wheel.indexOf(this.#cells[cursor].toUpperCase()));
      this.#cells[cursor] = wheel.at((at + (dir === "up" ? 1 : -1)) % wheel.length)!;
    }
    this.#select(1);
    this.listener.change();
  }

  /** Paints the cells in a row across the middle of the screen, with `y` at their centre. */
  paint(painter: Painter, y: number): void {
    const { length } = this.rules;
    const pitch = Math.min(44, 420 / length);
    const size = 0.75 * pitch;
    if (needsShaping(this.text)) {
      painter.text(this.text, MIDDLE, y, { size, maxWidth: length * pitch });
      return painter.rect(MIDDLE - (length * pitch) / 2, y + size / 2 + 4, length * pitch, 3, COLOUR.waka);
    }
    for (let at = 0; at < length; at++) {
      const x = MIDDLE + (at - (length - 1) / 2) * pitch;
      const current = at === Math.min(this.#cursor, length - 1);
      painter.text(this.#cells[at] ?? BLANK, x, y, { size, colour: current ? COLOUR.waka : COLOUR.white });
      painter.rect(x - size / 2, y + size / 2 + 4, size, 3, current ? COLOUR.waka : COLOUR.dim);
      if (!current) continue;
      painter.sprite("arrow", x, y - size / 2 - 12, 11, COLOUR.waka, 1, -Math.PI / 2);
      painter.sprite("arrow", x, y + size / 2 + 18, 11, COLOUR.waka, 1, Math.PI / 2);
    }
  }

  /** Selects some cells from the cursor on. */
  #select(cells: number): void {
    const offset = (cell: number): number => this.#cells.slice(0, cell).join("").length;
    this.selection = [offset(this.#cursor), offset(this.#cursor + cells)];
  }
}
