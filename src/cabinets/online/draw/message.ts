import { COLOUR, MIDDLE, type Painter, paintParagraph } from "../../../engine/draw/mod.ts";
import { paintWaka } from "../../maze/mod.ts";

/** Paints the two Wakas, a heading and a message in the upper half of the screen. */
export function paintMessage(painter: Painter, heading: string, message: string): void {
  paintWaka(painter, { x: MIDDLE - 34, y: 52, scale: 1.7 }, 0, "right", true);
  paintWaka(painter, { x: MIDDLE + 34, y: 52, scale: 1.7 }, 1, "left", true);
  painter.text(heading.toUpperCase(), MIDDLE, 116, { size: 24, colour: COLOUR.orange });
  paintParagraph(painter, message, MIDDLE, 206, { size: 12, letters: 33, pitch: 22 });
}
