import { describeValue } from "../shared/mod.ts";
import type { Game } from "./game.ts";
import type { Cell } from "./grid.ts";
import type { Level } from "./level.ts";

/** What a targeting function is shown. */
export interface TargetView {
  /** The maze. */
  readonly level: Level;
  /**
   * The state, with every ghost and all the fruit. Waka has moved in this tick, and no ghost has yet, though
   * those before `index` may have turned.
   */
  readonly game: Game;
  /** Which of `game.ghosts` is choosing. */
  readonly index: number;
  /** The target that its kind would pick, in SCATTER or in CHASE. */
  readonly usual: Cell;
}

/** Picks the cell that a ghost heads for. A cell outside the grid counts as the nearest inside. */
export type Targeting = (view: TargetView) => Cell;

/** `step` goes on writing to the state that it is building, so the function gets actors of its own. */
function snapshotOf(game: Game): Game {
  return {
    ...game,
    players: game.players.map((player) => ({ ...player })),
    ghosts: game.ghosts.map((ghost) => ({ ...ghost })),
  };
}

/**
 * A level whose ghosts take their targets from a function. It is asked whenever a ghost that is neither
 * frightened nor steered has a choice of ways. Bots ask it about moves that they only imagine, so it must be
 * pure: the same view gives the same cell.
 *
 * A replay holds keys and no code, so a game of such a level cannot be recorded. To play it again, use the same
 * function, seed and keys.
 *
 * @example The Ambusher guards the fruit that is furthest down
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { buildLevel, BUILT_IN_MAZES, fruitCells, newGame, targetOf, withTargeting } from "@waka-arcade/core/waka";
 *
 * const level = withTargeting(
 *   buildLevel(BUILT_IN_MAZES[0].source),
 *   ({ level, game, index, usual }) => game.ghosts[index].kind === "ambusher" ? fruitCells(level, game).at(-1)! : usual,
 * );
 * const game = newGame(level);
 * const ambusher = game.ghosts.findIndex(({ kind }) => kind === "ambusher");
 * assertEquals(targetOf(level, game, ambusher), fruitCells(level, game).at(-1));
 * ```
 *
 * @throws {TypeError} At once, if the level is a Marathon stage; and from `step`, if the function gives no cell.
 */
export function withTargeting(base: Level, targeting: Targeting): Level {
  if (base.rules) throw new TypeError("A Marathon stage cannot take a targeting function.");
  // The function is shown a level without itself, so it can call targetOf for the other ghosts' usual targets.
  const { retarget: _, ...level } = base;
  const retarget = (game: Game, index: number, usual: Cell): Cell => {
    const cell = targeting({ level, game: snapshotOf(game), index, usual });
    if (Number.isFinite(cell?.[0]) && Number.isFinite(cell[1])) return cell;
    throw new TypeError(
      `Tick ${game.tick}: ${
        describeValue(cell)
      } is not a target for ghost ${index}. A target is [column, row].`,
    );
  };
  return { ...level, retarget };
}
