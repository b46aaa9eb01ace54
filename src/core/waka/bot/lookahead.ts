import { type Direction, opposite } from "../../shared/mod.ts";
import type { Game, WakaPlayer } from "../game.ts";
import { CELL_PX, exitBit, pxToCentre, WAYS } from "../grid.ts";
import { indexAt, type Level } from "../level.ts";
import { gatheredParts, PARTS_PER_PX } from "../rules.ts";
import { stepAhead } from "../step.ts";

/**
 * A sequence of simulated moves, held as its last. A move takes the bot from one cell's centre to the next.
 * At finer speeds it ends in the last state before the bot leaves that centre, so perhaps just short of it.
 */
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
  /** The ticks that one move lasts. At finer speeds, a move may be a tick longer or shorter. */
  readonly moveTicks: number;
  /** The bot's speed, in parts of a pixel a tick. */
  readonly #speed: number;

  constructor(readonly level: Level, private readonly seat: number) {
    this.#speed = level.rules?.speeds.player ?? level.settings.speed * PARTS_PER_PX;
    this.moveTicks = Math.ceil(CELL_PX * PARTS_PER_PX / this.#speed);
  }

  /** The ticks until the bot, going the way `dir`, must choose a way at a cell's centre. */
  ticksToChoice(game: Game, dir: Direction): number {
    return this.#ticksWithin(game, pxToCentre(this.self(game), dir));
  }

  /** The ticks that a move lasts, from a state in which the bot must choose. */
  ticksOf(game: Game, key: Direction): number {
    const { rules } = this.level;
    if (!rules) return this.moveTicks;
    const self = this.self(game);
    const short = pxToCentre(self, self.dir);
    return this.#ticksWithin(
      game,
      key === opposite(self.dir) && !rules.oneWay ? CELL_PX - short : CELL_PX + short,
    );
  }

  /** The most ticks in which the bot moves no more than `px` pixels. */
  #ticksWithin(game: Game, px: number): number {
    const parts = (px + 1) * PARTS_PER_PX - 1 - gatheredParts(this.#speed, game.timers?.clock ?? 0);
    return Math.floor(parts / this.#speed);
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
    return WAYS[this.exits(game) | exitBit(this.self(game).dir)];
  }

  /** The ways that the bot may take from its cell, as bits. */
  exits(game: Game): number {
    const barred = this.level.rules?.oneWay ? exitBit(opposite(this.self(game).dir)) : 0;
    return this.level.exits[this.cell(game)] & ~barred;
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
    const game = this.after(path.game, key, this.ticksOf(path.game, key));
    return game.phase === "caught" ? null : { game, key, before: path, depth: path.depth + 1 };
  }

  #seatIn(game: Game): number {
    return game.players.length > 1 ? this.seat : 0;
  }
}
