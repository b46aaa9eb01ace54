import { CELL_PX, type Game, type Level, type Position } from "../mod.ts";

/** Pixels to add to each actor's position when drawing it. */
export interface Offsets {
  readonly players: readonly Position[];
  readonly ghosts: readonly Position[];
}

/** The share of an offset that is left after a tick: a correction is nine tenths done in 130 ms. */
const KEPT_PER_TICK = 0.75;
const UNSEEN_PX = 0.25;
/** No rollback parts two guesses further than this. A longer jump is a reset, and is not glided. */
const MAX_GLIDE_PX = 8 * CELL_PX;
const NONE: Position = { x: 0, y: 0 };

/** The offsets of a game in which nothing is being corrected. */
export function noOffsets({ players, ghosts }: Game): Offsets {
  return { players: players.map(() => NONE), ghosts: ghosts.map(() => NONE) };
}

/** The shorter way between two coordinates, which may be through a tunnel. */
function gapPx(level: Level, from: number, to: number, cells: number): number {
  const spanPx = cells * CELL_PX;
  return from - to - (level.settings.tunnels ? Math.round((from - to) / spanPx) * spanPx : 0);
}

function glide(level: Level, offset: Position, was: Position, is: Position): Position {
  const x = (offset.x + gapPx(level, was.x, is.x, level.width)) * KEPT_PER_TICK;
  const y = (offset.y + gapPx(level, was.y, is.y, level.height)) * KEPT_PER_TICK;
  const sizePx = Math.abs(x) + Math.abs(y);
  return sizePx < UNSEEN_PX || sizePx > MAX_GLIDE_PX ? NONE : { x, y };
}

/** The next tick's offsets, now that the state drawn as `was` has turned out to be `is`. */
export function nextOffsets(level: Level, offsets: Offsets, was: Game, is: Game): Offsets {
  return {
    players: offsets.players.map((offset, i) => glide(level, offset, was.players[i], is.players[i])),
    ghosts: offsets.ghosts.map((offset, i) => glide(level, offset, was.ghosts[i], is.ghosts[i])),
  };
}
