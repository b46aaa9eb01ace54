import { type Direction, opposite } from "../shared/mod.ts";
import type { WakaPlayer, Writable } from "./game.ts";
import { CELL_PX, exitBit, isCentred, type Position } from "./grid.ts";
import { indexAt, type Level } from "./level.ts";

/**
 * Moves an actor by `px` pixels, but not past the next cell's centre, and gives the pixels left over.
 * Only a tunnel lets one reach an edge, so it always wraps.
 */
export function moveActor(level: Level, actor: Writable<Position>, dir: Direction, px: number): number {
  const across = dir === "left" || dir === "right";
  const sign = dir === "left" || dir === "up" ? -1 : 1;
  const from = across ? actor.x : actor.y;
  const moved = Math.min(px, ((sign * (CELL_PX / 2 - from) - 1) & (CELL_PX - 1)) + 1);
  if (across) actor.x = wrap(from + sign * moved, level.width * CELL_PX);
  else actor.y = wrap(from + sign * moved, level.height * CELL_PX);
  return px - moved;
}

function wrap(px: number, spanPx: number): number {
  return px < 0 ? px + spanPx : px >= spanPx ? px - spanPx : px;
}

/** Moves a player by `px` pixels or up to a wall, turning by the remembered key where that is allowed. */
export function movePlayer(level: Level, player: Writable<WakaPlayer>, px: number): void {
  const wanted = level.rules?.oneWay && player.wanted === opposite(player.dir) ? null : player.wanted;
  for (let left = px; left > 0; left = moveActor(level, player, player.dir, left)) {
    if (isCentred(player)) {
      const exits = level.exits[indexAt(level, player)];
      if (wanted !== null && exits & exitBit(wanted)) player.dir = wanted;
      if (!(exits & exitBit(player.dir))) return;
    } else if (wanted === opposite(player.dir)) {
      player.dir = wanted;
    }
  }
}
