import type { Cell } from "../waka/mod.ts";

/** The cells on the way from one cell to another, both included, each sharing a side with the last. */
export function lineBetween([column, row]: Cell, to: Cell): Cell[] {
  const across = Math.abs(to[0] - column);
  const down = Math.abs(to[1] - row);
  const stepAcross = Math.sign(to[0] - column);
  const stepDown = Math.sign(to[1] - row);
  const cells: Cell[] = [[column, row]];
  for (let x = 0, y = 0; x < across || y < down;) {
    // Whichever edge of the cell the true line meets first.
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    cells.push([column + x * stepAcross, row + y * stepDown]);
  }
  return cells;
}
