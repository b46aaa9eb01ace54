import type { Finding } from "../../../core/waka/mod.ts";
import { COLOUR, type Painter, paintParagraph, SCREEN } from "../../../engine/draw/mod.ts";
import { paintCross, SEVERITY_COLOUR } from "./grid.ts";

/** The words above and below the grid. */
export interface EditorStatus {
  readonly name: string;
  /** The size and the cursor's place. */
  readonly position: string;
  /** A hint, or what has just happened. */
  readonly note: string;
  /** The problems, with the one to tell of first. */
  readonly problems: readonly Finding[];
}

const INSET = 8;
const LETTER_PX = 10;

/** Paints a note from `x` to the right edge, with `y` at the middle of its lines. */
export function paintNote(painter: Painter, text: string, x: number, y: number, colour: number): void {
  const maxWidth = SCREEN.width - INSET - x;
  const letters = Math.floor(maxWidth / LETTER_PX);
  paintParagraph(painter, text, x, y, {
    size: LETTER_PX,
    align: "left",
    colour,
    maxWidth,
    letters,
    pitch: 13,
  });
}

/** The first problem in words, and how many follow it. */
export function problemText(problems: readonly Finding[]): string {
  if (problems.length === 0) return "No problems: ready to play.";
  return problems[0].message + (problems.length > 1 ? ` (+${problems.length - 1} more)` : "");
}

/** Paints the name and position along the top, and the note and the first problem along the bottom. */
export function paintStatus(painter: Painter, { name, position, note, problems }: EditorStatus): void {
  painter.text(name, INSET, 13, { size: 12, align: "left", colour: COLOUR.green, maxWidth: 280 });
  painter.text(position, SCREEN.width - INSET, 13, { size: 8, align: "right", colour: COLOUR.grey });
  paintNote(painter, note, INSET, 526, COLOUR.white);
  const colour = problems.length > 0 ? SEVERITY_COLOUR[problems[0].severity] : COLOUR.green;
  const y = 557;
  if (problems.length > 0) paintCross(painter, INSET + 6, y, 10, colour);
  else {
    painter.line(INSET + 1, y, INSET + 5, y + 4, colour, 2);
    painter.line(INSET + 4, y + 4, INSET + 12, y - 5, colour, 2);
  }
  paintNote(painter, problemText(problems), INSET + 20, y, colour);
}
