import { COLOUR, MIDDLE, type Painter, wrapLines } from "../../../engine/draw/mod.ts";
import { paintWaka } from "../../maze/mod.ts";

const LINE_HEIGHT = 22;

/** Paints a text in lines of at most `letters`, with `y` at the middle of them all. */
export function paintParagraph(painter: Painter, text: string, y: number, letters: number): void {
  const lines = wrapLines(text, letters);
  lines.forEach((line, at) => {
    painter.text(line, MIDDLE, y + (at - (lines.length - 1) / 2) * LINE_HEIGHT, { size: 12 });
  });
}

/** Paints the two Wakas, a heading and a message in the upper half of the screen. */
export function paintMessage(painter: Painter, heading: string, message: string): void {
  paintWaka(painter, { x: MIDDLE - 34, y: 52, scale: 1.7 }, 0, "right", true);
  paintWaka(painter, { x: MIDDLE + 34, y: 52, scale: 1.7 }, 1, "left", true);
  painter.text(heading.toUpperCase(), MIDDLE, 116, { size: 24, colour: COLOUR.orange });
  paintParagraph(painter, message, 206, 33);
}
