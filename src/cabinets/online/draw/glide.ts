import type { Game, Offsets, Position } from "../../../core/waka/mod.ts";

function moved<T extends Position>(actors: readonly T[], offsets: readonly Position[]): T[] {
  return actors.map((actor, at) => ({ ...actor, x: actor.x + offsets[at].x, y: actor.y + offsets[at].y }));
}

/** A state for drawing only, with its actors part of the way to their corrected places. */
export function glided(game: Game, { players, ghosts }: Offsets): Game {
  return { ...game, players: moved(game.players, players), ghosts: moved(game.ghosts, ghosts) };
}
