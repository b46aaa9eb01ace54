import { SCREEN } from "../../arcade/face.ts";
import { paintParagraph } from "../../screens/editor/status.ts";
import { glyphsOf, MIDDLE, type Painter } from "../../screens/painter.ts";
import { COLOUR } from "../../screens/palette.ts";
import { BACK, type Button, CONFIRM, type Page, type Point, type Push } from "../machine.ts";
import type { Venue } from "../venue.ts";
import { Keypad, type KeySet } from "./keypad.ts";
import type { Workbench } from "./workbench.ts";

/** A value to be typed. */
export interface Question {
  readonly label: string;
  readonly help: string;
  /** The value now. */
  readonly text: string;
  readonly keys: KeySet;
  /** The most characters that can be typed. */
  readonly length: number;
  /** Takes the answer, or refuses it and leaves the reason in the workbench's note. */
  accept(typed: string): boolean;
}

const BOX = { x: 11, y: 60, width: SCREEN.width - 22, height: 100 };
const LETTER_PX = 16;
const LINE_LETTERS = 25;
const LINES = 3;

/** A page for typing one value, on a real keyboard or on the screen's. */
export class Field implements Page {
  readonly stick = "Choose";
  readonly typing = true;
  readonly #keypad: Keypad;
  #glyphs: string[];
  /** As in any form, the old value starts out selected, and typing replaces it. */
  #selected = true;

  constructor(
    private readonly venue: Venue,
    private readonly bench: Workbench,
    private readonly question: Question,
    private readonly close: () => void,
  ) {
    this.#keypad = new Keypad(question.keys);
    this.#glyphs = glyphsOf(question.text);
  }

  type(key: string): void {
    this.#write(key);
    this.#keypad.rest();
  }

  steer({ dir }: Push): void {
    this.#keypad.steer(dir);
    this.venue.sound("blip");
  }

  point({ phase, x, y }: Point): void {
    if (phase === "down" && this.#keypad.aim(x, y)) this.#press(this.#keypad.key);
  }

  buttons(): readonly Button[] {
    const { key } = this.#keypad;
    const pick = { ...CONFIRM, label: key === "DONE" ? "Done" : "Pick", press: () => this.#press(key) };
    return [
      pick,
      { ...BACK, label: "Delete", press: () => this.#press("DELETE") },
      { keys: [], pad: "Y", label: "Cancel", press: this.close },
    ];
  }

  speech(): string {
    return `${this.question.label}: ${this.#glyphs.join("")}. Key: ${this.#keypad.key}. ${this.bench.note}`
      .trim();
  }

  paint(painter: Painter): void {
    const { question: { label, help }, bench: { note } } = this;
    painter.text(label.toUpperCase(), MIDDLE, 26, { size: 18, colour: COLOUR.green });
    painter.frame(BOX.x, BOX.y, BOX.width, BOX.height, COLOUR.grey);
    [...this.#glyphs, "_"].slice(-LINES * LINE_LETTERS).forEach((glyph, at, shown) => {
      const x = BOX.x + 13 + (at % LINE_LETTERS) * LETTER_PX;
      const y = BOX.y + 24 + Math.floor(at / LINE_LETTERS) * 26;
      const caret = at === shown.length - 1;
      if (this.#selected && !caret) painter.rect(x, y - 12, LETTER_PX, 24, COLOUR.wall);
      painter.text(glyph, x, y, { align: "left", colour: caret ? COLOUR.green : COLOUR.white });
    });
    paintParagraph(painter, note || help, BOX.x, 210, note ? COLOUR.orange : COLOUR.grey);
    this.#keypad.paint(painter);
  }

  #press(key: string): void {
    this.venue.sound("select");
    if (key === "CANCEL") this.close();
    else if (key === "CAPS") this.#keypad.capitals = !this.#keypad.capitals;
    else if (key !== "DONE") this.#write(key === "DELETE" ? "Backspace" : key === "SPACE" ? " " : key);
    else if (this.question.accept(this.#glyphs.join(""))) this.close();
    else this.#selected = true;
  }

  #write(key: string): void {
    this.bench.note = "";
    if (key === "Backspace") this.#glyphs.pop();
    else if (this.#selected) this.#glyphs = [key];
    else if (this.#glyphs.length < this.question.length) this.#glyphs.push(key);
    else this.bench.note = `The most is ${this.question.length} characters.`;
    this.#selected = false;
  }
}
