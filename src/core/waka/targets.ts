import { clamp } from "../shared/mod.ts";
import { type Game, type Ghost, modeOf, type WakaPlayer } from "./game.ts";
import { GHOSTS } from "./ghost_table.ts";
import { type Cell, cellOf, distanceSquared } from "./grid.ts";
import type { Level } from "./level.ts";

function nearestPlayer(players: readonly WakaPlayer[], from: Cell): WakaPlayer {
  if (players.length === 1) return players[0];
  const [waka, msWaka] = players;
  return distanceSquared(from, cellOf(msWaka)) < distanceSquared(from, cellOf(waka)) ? msWaka : waka;
}

/** The Chaser that Whim works with: the first that is still on the map. */
export function leadChaser(game: Game): Ghost | null {
  return game.ghosts.find((ghost) => ghost.kind === "chaser" && ghost.present) ?? null;
}

/**
 * The cell that a ghost heads for in this state, or null if it is frightened, eaten or steered.
 * When asking for many ghosts, pass `chaser` so that it is looked up only once.
 */
export function targetOf(level: Level, game: Game, index: number, chaser = leadChaser(game)): Cell | null {
  const ghost = game.ghosts[index];
  const mode = modeOf(game);
  if (!ghost.present || mode === "frightened" || game.haunt?.ghost === index) return null;
  const self = cellOf(ghost);
  const context = { level, chaser, self, prey: nearestPlayer(game.players, self) };
  const type = GHOSTS[ghost.kind];
  const target = mode === "chase" ? type.chase(context) : type.corner(context);
  return [clamp(target[0], 0, level.width - 1), clamp(target[1], 0, level.height - 1)];
}
