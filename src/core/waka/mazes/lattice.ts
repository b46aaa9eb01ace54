// The plan of a maze's left half: a lattice of corridors round small blocks. Taking a corridor away joins
// two blocks, which is how the bars, Ls and Ts of a hand-drawn maze come about.
import type { Random } from "../../shared/mod.ts";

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
const CENTRE = LATTICE_COLUMNS - 1;

/** The block that is everything beyond the maze's rim. */
const OUTSIDE = -1;

/** The number of a crossing, and of the block below and to the right of it. */
function idOf(column: number, row: number): number {
  return row * LATTICE_COLUMNS + column;
}

/** The crossings that a link joins: only one, if it crosses the mirror. */
function endsOf({ column, row, down }: Link): number[] {
  const from = idOf(column, row);
  return down ? [from, from + LATTICE_COLUMNS] : column === CENTRE ? [from] : [from, from + 1];
}

function blockAt(column: number, row: number): number {
  return column < 0 || row < 0 || row === LATTICE_ROWS - 1 ? OUTSIDE : idOf(column, row);
}

/** The two blocks that a link runs between. */
function flanksOf({ column, row, down }: Link): number[] {
  return [blockAt(column, row), down ? blockAt(column - 1, row) : blockAt(column, row - 1)];
}

/** Whether a link is in every maze: the ring round the ghosts' bar, and the players' corridor. */
function isFixed({ column, row, down }: Link): boolean {
  if (down) return row === HOME_ROW && column === CENTRE - 1;
  if (row === HOME_ROW || row === HOME_ROW + 1) return column >= CENTRE - 1;
  return row === START_ROW && column === CENTRE;
}

/** The whole lattice. */
function allLinks(): Link[] {
  return Array.from({ length: LATTICE_COLUMNS * LATTICE_ROWS }, (_, id) => {
    const column = id % LATTICE_COLUMNS;
    const row = Math.floor(id / LATTICE_COLUMNS);
    return (row < LATTICE_ROWS - 1 ? [false, true] : [false]).map((down) => ({ column, row, down }));
  }).flat();
}

const ALL_LINKS = allLinks();

/** For each block, the links that run along it. */
const LINKS_BESIDE = new Map(
  ALL_LINKS.flatMap(flanksOf).map((
    block,
  ) => [block, ALL_LINKS.filter((link) => flanksOf(link).includes(block))]),
);

const LARGEST_PIECE = 4;
const LONGEST_PIECE = 3;
const MOST_NOTCHES = 3;
const FEWEST_WAYS_DOWN = 2;
const LONGEST_PASSAGE_LINKS = 4;
const LONG_STRAIGHT_LINKS = 4;
const ATTEMPTS = 6;

const crossesMirror = (block: number): boolean => block === OUTSIDE || block % LATTICE_COLUMNS === CENTRE;

/** Whether blocks make a piece that is neither a slab nor a long bar. */
function isShapely(blocks: readonly number[]): boolean {
  const columns = new Set(blocks.map((block) => block % LATTICE_COLUMNS)).size;
  const rows = new Set(blocks.map((block) => Math.floor(block / LATTICE_COLUMNS))).size;
  const width = blocks.some(crossesMirror) ? 2 * columns - 1 : columns;
  return blocks.length <= LARGEST_PIECE && Math.max(width, rows) <= LONGEST_PIECE;
}

/** One attempt at a plan. */
class Plan {
  readonly links = new Set(ALL_LINKS);
  readonly #linksAt: Link[][] = Array.from({ length: LATTICE_COLUMNS * LATTICE_ROWS }, () => []);
  readonly #pieces = new Map<number, number[]>();

  constructor(random: Random) {
    for (const link of this.links) {
      for (const end of endsOf(link)) this.#linksAt[end].push(link);
      for (const block of flanksOf(link)) this.#pieces.set(block, [block]);
    }
    const shuffled = [...this.links].map((link) => ({ link, order: random.seed() }))
      .sort((a, b) => a.order - b.order).map(({ link }) => link);
    this.#remove(this.#linksAt[idOf(CENTRE, HOME_ROW)].filter((link) => link.down && link.row === HOME_ROW));
    for (const row of [0, LATTICE_ROWS - 1]) {
      if (random.below(4) === 0) this.#remove(this.#linksAt[idOf(0, row)]);
    }
    // Lone blocks find a partner first, or they would be left over.
    for (const smallest of [1, 2]) {
      for (const link of shuffled) if (this.#mayJoin(link, smallest)) this.#tryRemoving(link);
    }
  }

  /** Lone blocks, crossroads and long straights make a maze look like squared paper. */
  get plainness(): number {
    return [...this.#pieces.values()].filter((piece) => piece.length === 1).length +
      this.#linksAt.filter((links) => links.length === 4).length +
      [...this.links].filter((link) => this.#startsLongStraight(link)).length;
  }

  #startsLongStraight({ column, row, down }: Link): boolean {
    if (flanksOf({ column, row, down }).includes(OUTSIDE)) return false;
    for (let ahead = 1; ahead < LONG_STRAIGHT_LINKS; ahead++) {
      const next = down ? { column, row: row + ahead } : { column: column + ahead, row };
      const goesOn = (link: Link) =>
        link.down === down && link.column === next.column && link.row === next.row;
      if (!this.#linksAt[idOf(next.column, next.row)]?.some(goesOn)) return false;
    }
    return true;
  }

  #piecesBeside(link: Link): number[][] {
    const [one, other] = flanksOf(link).map((block) => this.#pieces.get(block)!);
    return other.length < one.length ? [other, one] : [one, other];
  }

  #mayJoin(link: Link, smallest: number): boolean {
    if (!this.links.has(link) || isFixed(link)) return false;
    const [small, large] = this.#piecesBeside(link);
    if (small === large || small.length > smallest || this.#closesRing(link, [small, large])) return false;
    const joined = [...small, ...large];
    if (!joined.includes(OUTSIDE)) return isShapely(joined);
    return flanksOf(link).includes(OUTSIDE) && small.length === 1 && joined.length <= MOST_NOTCHES + 1;
  }

  /** Whether two pieces also meet elsewhere, so that joining them would shut a part of the maze in. */
  #closesRing(link: Link, pieces: readonly number[][]): boolean {
    if (pieces.every((piece) => piece.some(crossesMirror)) && !flanksOf(link).every(crossesMirror)) {
      return true;
    }
    const [small, large] = pieces;
    return small.some((block) =>
      LINKS_BESIDE.get(block)!.some((other) =>
        other !== link && this.links.has(other) && flanksOf(other).some((flank) => large.includes(flank))
      )
    );
  }

  #tryRemoving(link: Link): void {
    const ends = endsOf(link);
    if (ends.some((end) => this.#linksAt[end].length < 3)) return;
    const isWayDown = (way: Link) => way.down && way.row === link.row && this.links.has(way);
    if (link.down && ALL_LINKS.filter(isWayDown).length <= FEWEST_WAYS_DOWN) return;
    if (ends.every((end) => this.#passageThrough(end, link) <= LONGEST_PASSAGE_LINKS)) this.#remove([link]);
  }

  /** How many links without a side turning would run through a crossing, were `gone` taken away. */
  #passageThrough(crossing: number, gone: Link): number {
    const waysAt = (end: number): Link[] => this.#linksAt[end].filter((link) => link !== gone);
    const crossings = new Set([crossing]);
    const passage = new Set<Link>();
    for (const end of crossings) {
      if (waysAt(end).length !== 2) continue;
      for (const link of waysAt(end)) {
        passage.add(link);
        for (const next of endsOf(link)) crossings.add(next);
      }
    }
    const isMirrored = [...passage].some((link) => endsOf(link).length === 1);
    return isMirrored ? 2 * passage.size - 2 : passage.size;
  }

  #remove(links: readonly Link[]): void {
    for (const link of links) {
      this.links.delete(link);
      for (const end of endsOf(link)) this.#linksAt[end] = this.#linksAt[end].filter((way) => way !== link);
      const joined = [...new Set(this.#piecesBeside(link).flat())];
      for (const block of joined) this.#pieces.set(block, joined);
    }
  }
}

/** The corridors of a new maze: all connected, and with no dead end. */
export function planLattice(random: Random): Link[] {
  const plans = Array.from({ length: ATTEMPTS }, () => new Plan(random));
  const plainness = plans.map((plan) => plan.plainness);
  return [...plans[plainness.indexOf(Math.min(...plainness))].links];
}
