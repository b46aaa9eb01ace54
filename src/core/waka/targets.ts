import { clamp, stepX, stepY } from "../shared/mod.ts";
import { type Game, type Ghost, modeOf, type WakaPlayer } from "./game.ts";
import { type Cell, cellOf, distanceSquared } from "./grid.ts";
import type { Level } from "./level.ts";
import type { GhostKind } from "./tiles.ts";

/** What a ghost knows when it picks a target. */
interface Hunt {
  readonly level: Level;
  readonly chaser: Ghost | null;
  readonly self: Cell;
  readonly prey: WakaPlayer;
}

/** A kind of ghost's character: its target in SCATTER and in CHASE. Either may lie outside the grid. */
interface Personality {
  corner(hunt: Hunt): Cell;
  chase(hunt: Hunt): Cell;
}

const SHY_WITHIN_CELLS = 8;

const bottomLeft = ({ level }: Hunt): Cell => [0, level.height - 1];
const preyCell = ({ prey }: Hunt): Cell => cellOf(prey);

function ahead(prey: WakaPlayer, cells: number): Cell {
  const [column, row] = cellOf(prey);
  return [column + stepX(prey.dir) * cells, row + stepY(prey.dir) * cells];
}

const PERSONALITIES: Readonly<Record<GhostKind, Personality>> = {
  chaser: { corner: () => [0, 0], chase: preyCell },
  ambusher: { corner: ({ level }) => [level.width - 1, 0], chase: ({ prey }) => ahead(prey, 4) },
  ignorant: {
    corner: bottomLeft,
    chase: (hunt) =>
      distanceSquared(hunt.self, preyCell(hunt)) > SHY_WITHIN_CELLS ** 2 ? preyCell(hunt) : bottomLeft(hunt),
  },
  whim: {
    corner: ({ level }) => [level.width - 1, level.height - 1],
    chase: (hunt) => {
      if (!hunt.chaser) return preyCell(hunt);
      const from = cellOf(hunt.chaser);
      const pivot = ahead(hunt.prey, 2);
      return [2 * pivot[0] - from[0], 2 * pivot[1] - from[1]];
    },
  },
  plain: {
    corner: ({ level, self }) => [nearerEnd(self[0], level.width), nearerEnd(self[1], level.height)],
    chase: preyCell,
  },
};

function nearerEnd(at: number, length: number): number {
  return 2 * at <= length - 1 ? 0 : length - 1;
}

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
  const hunt = { level, chaser, self, prey: nearestPlayer(game.players, self) };
  const personality = PERSONALITIES[ghost.kind];
  const target = mode === "chase" ? personality.chase(hunt) : personality.corner(hunt);
  return [clamp(target[0], 0, level.width - 1), clamp(target[1], 0, level.height - 1)];
}
