import { type Brush, INK } from "../../engine/draw/mod.ts";
import type { BoardPainter } from "../../room/mod.ts";

/** How many lines each half of the wall's board has. */
export const SPLIT_BOARD_ROWS = 7;

/** One line of a half. */
export interface RankedLine {
  readonly rank: number;
  readonly initials: string;
  /** A score or a time. */
  readonly value: string;
  /** Whether it is the player's own. */
  readonly mine: boolean;
}

/** A half of the wall's board. */
export interface BoardColumn {
  readonly title: string;
  readonly detail: string;
  readonly lines: readonly RankedLine[];
}

/** Paints a text of at most `width` pixels, from `x` to the right, or with a negative width to the left. */
function fit(
  brush: Brush,
  colour: string,
  text: string,
  x: number,
  y: number,
  width: number,
  largest = 22,
): void {
  const size = Math.min(largest, Math.floor(Math.abs(width) / text.length));
  brush.text(colour, text, x + (Math.sign(width) * size * text.length) / 2, y, size);
}

function paintColumn(brush: Brush, { title, detail, lines }: BoardColumn, left: number, width: number): void {
  const middle = left + width / 2;
  brush.text(INK.cyan, title.toUpperCase(), middle, 118, 22);
  brush.text(INK.steel, detail.toUpperCase().slice(0, width / 16), middle, 148, 16);
  for (let row = 0; row < SPLIT_BOARD_ROWS; row++) {
    const line = lines.at(row);
    const y = 194 + row * 47;
    brush.rect(line?.mine ? INK.yellow : "#ffffff0e", left, y - 20, width, 40, 6);
    if (!line) continue;
    const colour = line.mine ? INK.black : INK.cream;
    const valueWidth = 0.46 * width;
    fit(brush, line.mine ? colour : INK.orange, `${line.rank}`, left + 46, y, -42);
    fit(brush, colour, line.initials, left + 58, y, width - valueWidth - 72);
    fit(brush, colour, line.value, left + width - 6, y, -valueWidth);
  }
}

/** Paints the wall's board in two halves: this browser's scores, and beside them one of the server's boards. */
export function splitBoard(server: BoardColumn): BoardPainter {
  return (brush, own) => {
    const lines = own.map(({ initials, score }, at) => (
      { rank: at + 1, initials: [...initials].slice(0, 3).join(""), value: `${score}`, mine: false }
    ));
    brush.headline([INK.yellow, INK.magenta], "HIGH SCORES", 320, 46, 44);
    brush.path(INK.cyan, "M24 88H616M290 104V492", 3);
    paintColumn(brush, { title: "Yours", detail: "All games", lines }, 16, 264);
    paintColumn(brush, server, 300, 324);
  };
}
