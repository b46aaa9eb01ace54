import type { Direction } from "../../shared/mod.ts";
import { tickLimitOf } from "../bot/headless_game.ts";
import { type Game, isFrightened, isOver, teamScore } from "../game.ts";
import type { GhostKind } from "../ghost_table.ts";
import { type Cell, CELL_PX, cellOf, WAYS } from "../grid.ts";
import { indexAt, type Level } from "../level.ts";
import { newGame } from "../start.ts";
import { stepAhead, stepRound } from "../step.ts";
import { GHOST_CHARACTERS, TILE } from "../tiles.ts";

/** A ghost as an agent sees it. */
export interface ObservedGhost {
  readonly kind: GhostKind;
  readonly cell: Cell;
  /** Null until it has moved. */
  readonly dir: Direction | null;
  readonly frightened: boolean;
}

/** What an agent sees of a game. */
export interface Observation {
  /** The map as it stands, in map characters, without the actors. */
  readonly grid: readonly string[];
  readonly waka: { readonly cell: Cell; readonly dir: Direction };
  /** Those that have not been eaten, in reading order of their starts. */
  readonly ghosts: readonly ObservedGhost[];
  /** The ways that are open from Waka's cell. */
  readonly legal: readonly Direction[];
  readonly lives: number;
}

const ACTORS = new RegExp(`[${TILE.waka}${TILE.msWaka}${GHOST_CHARACTERS}]`, "g");

/** One Classic game, played a cell at a time as reinforcement learning expects. */
export class Environment {
  readonly #level: Level;
  readonly #tickLimit: number;
  #grid: readonly string[];
  #game: Game;

  /** Starts a game, and runs it to the first tick of play. It is cut off at `tickLimit`. */
  constructor(level: Level, seed: number, tickLimit: number = tickLimitOf(level)) {
    this.#level = level;
    this.#tickLimit = tickLimit;
    this.#grid = level.rows.map((row) => row.replace(ACTORS, TILE.empty));
    this.#game = this.#skipPauses(newGame(level, { seed }));
  }

  /** The state reached so far. */
  get game(): Game {
    return this.#game;
  }

  /** Whether the game is won or lost. */
  get terminated(): boolean {
    return isOver(this.#game);
  }

  /** Whether the game is still undecided at the tick limit. */
  get truncated(): boolean {
    return !this.terminated && this.#game.tick >= this.#tickLimit;
  }

  /** Whether no more steps can be taken. */
  get ended(): boolean {
    return this.terminated || this.truncated;
  }

  /** The game as it stands. */
  observe(): Observation {
    const game = this.#game;
    const [waka] = game.players;
    const ghosts: ObservedGhost[] = [];
    game.ghosts.forEach((ghost, index) => {
      if (!ghost.present) return;
      const frightened = isFrightened(game, index);
      ghosts.push({ kind: ghost.kind, cell: cellOf(ghost), dir: ghost.dir, frightened });
    });
    return {
      grid: this.#grid,
      waka: { cell: cellOf(waka), dir: waka.dir },
      ghosts,
      legal: WAYS[this.#level.exits[indexAt(this.#level, waka)]],
      lives: game.lives,
    };
  }

  /** Presses a key, plays for as long as Waka takes to cross one cell, and gives the score gained. */
  step(action: Direction): number {
    const before = this.#game;
    const moved = stepAhead(this.#level, before, [action], CELL_PX / this.#level.settings.speed);
    if (moved.eaten !== before.eaten) {
      const [column, row] = cellOf(moved.players[0]);
      const tiles = this.#grid[row];
      this.#grid = this.#grid.with(row, tiles.slice(0, column) + TILE.empty + tiles.slice(column + 1));
    }
    this.#game = this.#skipPauses(moved);
    return teamScore(this.#game) - teamScore(before);
  }

  #skipPauses(from: Game): Game {
    let game = from;
    while (game.phase !== "playing" && !isOver(game)) game = stepRound(this.#level, game, []);
    return game;
  }
}
