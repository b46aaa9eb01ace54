import type { Game } from "../game.ts";
import type { Position } from "../grid.ts";
import type { Lookahead, Search, SearchPath } from "./lookahead.ts";
import type { Tactics } from "./tactics.ts";

/** How many moves it keeps ahead of the game. */
const LEAD_CELLS = 80;
/** The share of a move's tries that one depth gets. The rest is for gaining a lead. */
const WIDTH_SHARE = 0.3;
const MOST_WIDTH = 200;
/** With no lead, or after backing up, the beam has this share of its width, so that it soon sees far. */
const NARROWEST_SHARE = 0.25;
const CELLS_TO_WIDEN = 40;
/** What a path's rank loses, in fruit, for each better path in its cell. Near copies all run into the same trap. */
const CROWDING_COST = 3;
/** How many paths in dead ends it keeps for each one outside. They eat more, but may be doomed long before the catch. */
const DEAD_END_PATHS = 2;
/** How far it first backs up when every path is caught. This doubles until it gets past the trap. */
const RETREAT_CELLS = 12;
/** A trap is behind it once a path is this much deeper. */
const PAST_TRAP_CELLS = 10;
/** The share of a move's worth that counts on the way past a trap. */
const CAUTIOUS_SHARE = 0.1;
/** A saved SuperFruit nearer than this leaves no time to go on looking for another way out. */
const URGENT_CELLS = 25;
const MOST_KEYS = 4;
const NO_TRAP = { depth: -Infinity, retreat: 0 };

interface Path extends SearchPath {
  before: Path | null;
  /** The sum of its moves' worth. */
  readonly worth: number;
  /** The tick at which it last ate a fruit. */
  readonly fedTick: number;
  /** Its worth and its prospects, by which it competes. */
  rank: number;
}

function ancestorAt(path: Path, depth: number): Path {
  while (path.depth > depth && path.before) path = path.before;
  return path;
}

/** A number that is the same for two states with everyone in the same place, and seldom otherwise. */
function placesHash({ players, ghosts }: Game): number {
  const add = (hash: number, { x, y }: Position): number => Math.imul(hash, 1_000_003) + x * 4099 + y | 0;
  return ghosts.reduce(add, add(0, players[0]));
}

function byRank(a: Path, b: Path): number {
  return b.rank - a.rank;
}

/**
 * A beam search that is kept from move to move, for as long as the ghosts do what it foresees. Each move played
 * costs only one more depth, so it can be wide and deep enough to find ways of shaking ghosts off.
 */
export class RollingBeam {
  /** The path to the state that it was last shown, or null if it must start again. */
  #root: Path | null = null;
  /** The deepest path so far, which the bot follows. */
  #best!: Path;
  /** The paths to extend next, best first. */
  #frontier: Path[] = [];
  /** The best path that ends by eating a saved SuperFruit too early. */
  #lastResort: Path | null = null;
  /** The depth at which every path was last caught, and how far it then backed up. */
  #trap = NO_TRAP;

  constructor(private readonly lookahead: Lookahead, private readonly tactics: Tactics) {}

  /** Forgets every path. */
  reset(): void {
    this.#root = null;
  }

  /** The best path from the state that it was last shown. */
  get best(): SearchPath {
    return this.#best;
  }

  /** Searches on from `game`, with at most `tries` moves. It may be dropped at any pause. */
  *advance(game: Game, tries: number): Search<void> {
    const root = this.#rootAt(game);
    this.tactics.update(game);
    for (let left = tries; left > 0 && this.#best.game.phase !== "won";) {
      const { depth } = this.#frontier[0];
      const lead = depth - root.depth;
      const growth = depth < this.#trap.depth ? 0 : lead / CELLS_TO_WIDEN;
      const width = Math.min(tries * WIDTH_SHARE, MOST_WIDTH) * Math.min(1, NARROWEST_SHARE + growth);
      if (lead >= LEAD_CELLS || left < Math.min(width + MOST_KEYS, MOST_KEYS * this.#frontier.length)) return;
      left -= yield* this.#deepen(width, left, root);
    }
  }

  /** Drops the paths that did not make the move just played, or all of them if it led elsewhere than foreseen. */
  #rootAt(game: Game): Path {
    const { lookahead } = this;
    const next = this.#root && ancestorAt(this.#best, this.#root.depth + 1);
    const isForeseen = next?.game.tick === game.tick && lookahead.pose(next.game) === lookahead.pose(game);
    const root = isForeseen
      ? next
      : { ...lookahead.start(game), before: null, worth: 0, fedTick: game.tick, rank: 0 };
    if (!isForeseen) {
      this.#best = root;
      this.#trap = NO_TRAP;
    }
    const isOpen = (path: Path): boolean => ancestorAt(path, root.depth) === root;
    this.#frontier = this.#frontier.filter(isOpen);
    if (this.#frontier.length === 0) this.#frontier = [root];
    if (this.#lastResort && !isOpen(this.#lastResort)) this.#lastResort = null;
    // This frees the states of the past.
    root.before = null;
    return this.#root = root;
  }

  /** Adds a depth, trying about `width` moves and never over `most`, best paths first. Gives the number tried. */
  *#deepen(width: number, most: number, root: Path): Search<number> {
    const { lookahead, tactics } = this;
    const [leader] = this.#frontier;
    const isCautious = leader.depth < this.#trap.depth + PAST_TRAP_CELLS / 2;
    const share = isCautious ? CAUTIOUS_SHARE : 1;
    const ticksWithoutFruit = isCautious ? 0 : leader.game.tick - leader.fedTick;
    const survivors: Path[] = [];
    let tries = 0;
    tactics.surveyFruit(leader.game);
    for (const before of this.#frontier) {
      if (tries >= width && survivors.length > 0 || tries + MOST_KEYS > most) break;
      for (const key of lookahead.keys(before.game)) {
        yield;
        tries++;
        const move = lookahead.extend(before, key);
        if (!move) continue;
        const { game, depth } = move;
        const spending = tactics.spendingWorth(game, before.game, game.tick - before.fedTick);
        const worth = before.worth + share * tactics.worth(game) + (spending ?? 0);
        const fedTick = game.fruitLeft < before.game.fruitLeft ? game.tick : before.fedTick;
        const rank = worth + tactics.prospects(game, ticksWithoutFruit);
        const path = { game, key, before, depth, worth, fedTick, rank };
        if (game.phase === "won") {
          this.#frontier = [this.#best = path];
          return tries;
        }
        if (spending === null || spending > 0) survivors.push(path);
        else if (rank > (this.#lastResort?.rank ?? -Infinity)) this.#lastResort = path;
      }
    }
    if (survivors.length === 0) this.#retreat(leader.depth, root);
    else this.#keep(survivors);
    return tries;
  }

  /** Makes these paths the frontier, without repeats, spread over the maze, and led by one outside the dead ends. */
  #keep(paths: Path[]): void {
    const seen = new Set<number>();
    const crowds = new Map<number, number>();
    const distinct = paths.sort(byRank).filter((path) => {
      const hash = placesHash(path.game);
      if (seen.has(hash)) return false;
      seen.add(hash);
      const cell = this.lookahead.cell(path.game);
      const crowd = crowds.get(cell) ?? 0;
      crowds.set(cell, crowd + 1);
      path.rank -= CROWDING_COST * crowd;
      return true;
    }).sort(byRank);
    let inside = 0;
    let outside = 0;
    for (const path of distinct) {
      path.rank = this.tactics.isInDeadEnd(path.game) ? --inside / DEAD_END_PATHS : outside--;
    }
    this.#frontier = distinct.sort(byRank);
    if (distinct[0].depth >= this.#best.depth) this.#best = distinct[0];
  }

  /** Every path is caught beyond `depth`. Ghosts close a trap long before the catch, so this undoes ever more. */
  #retreat(depth: number, root: Path): void {
    const isNew = depth > this.#trap.depth + PAST_TRAP_CELLS;
    const retreat = isNew ? RETREAT_CELLS : 2 * this.#trap.retreat;
    const resort = this.#lastResort;
    if (resort && !isNew && (retreat > LEAD_CELLS || resort.depth - root.depth < URGENT_CELLS)) {
      this.#frontier = [this.#best = resort];
      this.#lastResort = null;
      this.#trap = NO_TRAP;
    } else {
      this.#frontier = [ancestorAt(this.#best, depth - retreat)];
      this.#trap = { depth: Math.max(depth, this.#trap.depth), retreat };
    }
  }
}
