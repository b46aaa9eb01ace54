import type { Finding } from "../../../core/waka/mod.ts";
import { COLOUR, type Painter, SCREEN, wrapLines } from "../../../engine/draw/mod.ts";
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

const MARGIN = 8;
const LETTER_PX = 10;
const LINE_PX = 13;

/** Paints a text broken into lines at its spaces, with `y` at the middle of them all. */
export function paintNote(painter: Painter, text: string, x: number, y: number, colour: number): void {
  const maxWidth = SCREEN.width - MARGIN - x;
  const lines = wrapLines(text, Math.floor(maxWidth / LETTER_PX));
  lines.forEach((line, at) => {
    const lineY = y + (at - (lines.length - 1) / 2) * LINE_PX;
    painter.text(line, x, lineY, { size: LETTER_PX, align: "left", colour, maxWidth });
  });
}

/** The first problem in words, and how many follow it. */
export function problemText(problems: readonly Finding[]): string {
  if (problems.length === 0) return "No problems: ready to play.";
  return problems[0].message + (problems.length > 1 ? ` (+${problems.length - 1} more)` : "");
}

/** Paints the name and position along the top, and the note and the first problem along the bottom. */
export function paintStatus(painter: Painter, { name, position, note, problems }: EditorStatus): void {
  painter.text(name, MARGIN, 13, { size: 12, align: "left", colour: COLOUR.green, maxWidth: 280 });
  painter.text(position, SCREEN.width - MARGIN, 13, { size: 8, align: "right", colour: COLOUR.grey });
  paintNote(painter, note, MARGIN, 526, COLOUR.white);
  const colour = problems.length > 0 ? SEVERITY_COLOUR[problems[0].severity] : COLOUR.green;
  const y = 557;
  if (problems.length > 0) paintCross(painter, MARGIN + 6, y, 10, colour);
  else {
    painter.line(MARGIN + 1, y, MARGIN + 5, y + 4, colour, 2);
    painter.line(MARGIN + 4, y + 4, MARGIN + 12, y - 5, colour, 2);
  }
  paintNote(painter, problemText(problems), MARGIN + 20, y, colour);
}
