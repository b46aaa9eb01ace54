// The plan of a maze's left half: a lattice of corridors round small blocks. Taking a corridor away joins
// two blocks, which is how the bars, Ls and Ts of a hand-drawn maze come about.

/** Lines of the lattice that run down the left half. Links from the last one cross the mirror. */
export const LATTICE_COLUMNS = 4;

/** Lines of the lattice that run across. */
export const LATTICE_ROWS = 10;

/** The line across on which the ghosts start. READY is written on the next. */
export const HOME_ROW = 4;

/** The line across on which the players start. */
export const START_ROW = 7;

/** A corridor from a crossing of the lattice to the next one below it, or to its right. */
export interface Link {
  /** The crossing's line down. */
  readonly column: number;
  /** The crossing's line across. */
  readonly row: number;
  /** Whether it leads down, not right. */
  readonly down: boolean;
}

/** The line down that is nearest the mirror. */
export const CENTRE = LATTICE_COLUMNS - 1;

/** The block that is everything beyond the maze's rim. */
export const OUTSIDE = -1;

/** The number of a crossing, and of the block below and to the right of it. */
export function idOf(column: number, row: number): number {
  return row * LATTICE_COLUMNS + column;
}

/** The crossings that a link joins: only one, if it crosses the mirror. */
export function endsOf({ column, row, down }: Link): number[] {
  const from = idOf(column, row);
  return down ? [from, from + LATTICE_COLUMNS] : column === CENTRE ? [from] : [from, from + 1];
}

function blockAt(column: number, row: number): number {
  return column < 0 || row < 0 || row === LATTICE_ROWS - 1 ? OUTSIDE : idOf(column, row);
}

/** The two blocks that a link runs between. */
export function flanksOf({ column, row, down }: Link): number[] {
  return [blockAt(column, row), down ? blockAt(column - 1, row) : blockAt(column, row - 1)];
}

/** Whether a link is in every maze: the ring round the ghosts' bar, and the players' corridor. */
export function isFixed({ column, row, down }: Link): boolean {
  if (down) return row === HOME_ROW && column === CENTRE - 1;
  if (row === HOME_ROW || row === HOME_ROW + 1) return column >= CENTRE - 1;
  return row === START_ROW && column === CENTRE;
}

/** The whole lattice. */
export function allLinks(): Link[] {
  return Array.from({ length: LATTICE_COLUMNS * LATTICE_ROWS }, (_, id) => {
    const column = id % LATTICE_COLUMNS;
    const row = Math.floor(id / LATTICE_COLUMNS);
    return (row < LATTICE_ROWS - 1 ? [false, true] : [false]).map((down) => ({ column, row, down }));
  }).flat();
}
