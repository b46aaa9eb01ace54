import { type Direction, stepX, stepY } from "../../core/shared/mod.ts";
import { COLOUR, type Painter, SCREEN } from "../../engine/draw/mod.ts";
import type { Box } from "../maze/mod.ts";
import { isInside } from "./draw/layout.ts";

/** Which keys a keypad has. */
export type KeySet = "letters" | "digits";

const LAST_ROW = ["CANCEL", "DELETE", "DONE"];
const keysOf = (...rows: string[]): string[][] => rows.map((row) => [...row]);
const ROWS: Readonly<Record<KeySet, readonly (readonly string[])[]>> = {
  letters: [...keysOf("1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-'!?"), ["CAPS", "SPACE"], LAST_ROW],
  digits: [...keysOf("123", "456", "789", ".0,"), LAST_ROW],
};
const AREA: Box = { x: 9, y: 264, width: SCREEN.width - 18, height: 300 };

/** Keys on the screen, for those who have none: worked by stick, mouse or finger. */
export class Keypad {
  /** Whether letters are capitals. */
  capitals = true;
  readonly #rows: readonly (readonly string[])[];
  #row = 0;
  #column = 0;

  constructor(keys: KeySet) {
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
