import type { Direction } from "../../shared/mod.ts";
import type { Game, WakaPlayer } from "../game.ts";
import { CELL_PX, exitBit, WAYS } from "../grid.ts";
import { indexAt, type Level } from "../level.ts";
import { stepAhead } from "../step.ts";

/** A sequence of simulated moves, held as its last. A move takes the bot from one cell's centre to the next. */
export interface SearchPath {
  /** The state after the move. */
  readonly game: Game;
  /** The key that makes the move. */
  readonly key: Direction;
  /** The path one move shorter, or null for the start, which has no move. */
  readonly before: SearchPath | null;
  /** Moves since the start. */
  readonly depth: number;
}

/** A search that pauses before each move that it tries, so that it can be expand over ticks. */
export type Search<Result> = Generator<void, Result, void>;

/** A path's moves, first to last. */
export function movesOf(path: SearchPath): SearchPath[] {
  const moves = [];
  for (let move = path; move.before; move = move.before) moves.push(move);
  return moves.reverse();
}

/** The seat whose catch or last fruit stopped play. */
function endedBy({ events }: Game): number | undefined {
  return events.findLast((event) => "seat" in event)?.seat;
}

/** Tries one seat's moves with the game's own rules, and counts the steps that this takes. */
export class Lookahead {
  /** Ticks simulated so far. */
  steps = 0;
  /** The ticks that one move lasts. */
  readonly moveTicks: number;

  constructor(readonly level: Level, private readonly seat: number) {
    this.moveTicks = CELL_PX / level.settings.speed;
  }

  /** The bot's own player, who is the only one in a future that the partner has dropped out of. */
  self(game: Game): WakaPlayer {
    return game.players[this.#seatIn(game)];
  }

  /** The index of the cell that the bot is in. */
  cell(game: Game): number {
    return indexAt(this.level, this.self(game));
  }

  /** A number that tells apart where the bot is and the way it faces. */
  pose(game: Game): number {
    return this.cell(game) * 16 + exitBit(this.self(game).dir);
  }

  /** The keys worth pressing at a cell's centre: each open way, and the way ahead, which waits at a wall. */
  keys(game: Game): readonly Direction[] {
    return WAYS[this.level.exits[this.cell(game)] | exitBit(this.self(game).dir)];
  }

  /** The state `ticks` after pressing `key`, or sooner if play stops. It takes up to `ticks` steps a player. */
  after(game: Game, key: Direction, ticks: number): Game {
    const seat = this.#seatIn(game);
    const next = stepAhead(this.level, game, seat === 0 ? [key] : [null, key], ticks);
    this.steps += next.tick - game.tick;
    if (next.phase === "playing" || game.players.length === 1 || endedBy(next) === seat) return next;
    // A simulated partner presses no keys. Neither count on her to win nor fear for her: go on alone.
    return this.after({ ...game, players: [this.self(game)] }, key, ticks);
  }

  /** The path of no moves. */
  start(game: Game): SearchPath {
    return { game, key: this.self(game).dir, before: null, depth: 0 };
  }

  /** A path with one more move, or null if that gets the bot caught. */
  extend(path: SearchPath, key: Direction): SearchPath | null {
    const game = this.after(path.game, key, this.moveTicks);
    return game.phase === "caught" ? null : { game, key, before: path, depth: path.depth + 1 };
  }

  #seatIn(game: Game): number {
    return game.players.length > 1 ? this.seat : 0;
  }
}
