import type { Run } from "./content.ts";

/** The width in pixels of a text in a font. */
export type Measure = (text: string, font: Run["font"]) => number;

/** A part of a line. */
export interface Piece extends Run {
  readonly x: number;
  readonly width: number;
}

/** The space between a key's name and the sides of its cap. */
export const CAP_PADDING = 12;
const BESIDE_CAP = 14;

/** Breaks runs into lines of at most `width` pixels, between words if it can. */
export function wrap(runs: readonly Run[], width: number, measure: Measure): Piece[][] {
  const lines: Piece[][] = [[]];
  let x = 0;
  const breakLine = (): void => {
    lines.push([]);
    x = 0;
  };
  for (const run of runs) {
    if (run.font === "key") {
      const capWidth = measure(run.text, "key") + 2 * CAP_PADDING;
      if (x > 0) x += BESIDE_CAP;
      if (x > 0 && x + capWidth > width) breakLine();
      lines.at(-1)!.push({ ...run, x, width: capWidth });
      x += capWidth + BESIDE_CAP;
      continue;
    }
    // A run's words on one line stay one piece, so that right-to-left text keeps its order.
    let text = "";
    const fits = (more: string): boolean => x + measure(text + more, run.font) <= width;
    const endPiece = (): void => {
      const pieceWidth = measure(text, run.font);
      if (text !== "") lines.at(-1)!.push({ ...run, text, x, width: pieceWidth });
      x += pieceWidth;
      text = "";
    };
    const endLine = (): void => {
      text = text.trimEnd();
      endPiece();
      breakLine();
    };
    for (const word of run.text.match(/\n| +|[^ \n]+/g) ?? []) {
      if (word === "\n") endLine();
      else if (word[0] === " " || fits(word)) text += word;
      else {
        if (x > 0 || text !== "") endLine();
        for (const letter of fits(word) ? [word] : word) {
          if (text !== "" && !fits(letter)) endLine();
          text += letter;
        }
      }
    }
    endPiece();
  }
  return lines;
}

/** The width of the longest of some lines. */
export function widthOf(lines: readonly (readonly Piece[])[]): number {
  return Math.ceil(Math.max(0, ...lines.flat().map(({ x, width }) => x + width)));
}
