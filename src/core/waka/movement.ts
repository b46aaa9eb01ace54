import { type Direction, opposite } from "../shared/mod.ts";
import type { WakaPlayer, Writable } from "./game.ts";
import { CELL_PX, exitBit, isCentred, type Position, pxToCentre } from "./grid.ts";
import { indexAt, type Level } from "./level.ts";

/** Moves an actor by `px` pixels. Only a tunnel lets one reach an edge, so it always wraps. */
export function moveActor(level: Level, actor: Writable<Position>, dir: Direction, px: number): void {
  if (dir === "left" || dir === "right") {
    actor.x = wrap(dir === "left" ? actor.x - px : actor.x + px, level.width * CELL_PX);
  } else {
    actor.y = wrap(dir === "up" ? actor.y - px : actor.y + px, level.height * CELL_PX);
  }
}

function wrap(px: number, spanPx: number): number {
  return px < 0 ? px + spanPx : px >= spanPx ? px - spanPx : px;
}

/**
 * Turns a player by the remembered key where that is allowed, then moves unless a wall is ahead.
 * `px` must not pass a cell's centre, which Classic's speeds never do.
 */
export function movePlayer(level: Level, player: Writable<WakaPlayer>, px: number): void {
  const wanted = level.rules?.oneWay && player.wanted === opposite(player.dir) ? null : player.wanted;
  if (isCentred(player)) {
    const exits = level.exits[indexAt(level, player)];
    if (wanted !== null && exits & exitBit(wanted)) player.dir = wanted;
    if (!(exits & exitBit(player.dir))) return;
  } else if (wanted === opposite(player.dir)) {
    player.dir = wanted;
  }
  moveActor(level, player, player.dir, px);
}

/** Moves a player by any number of pixels, so that a turn may come in the middle of a tick. */
export function runPlayer(level: Level, player: Writable<WakaPlayer>, px: number): void {
  const fromCentre = pxToCentre(player, player.dir);
  if (px > 0 && fromCentre >= px && CELL_PX - fromCentre >= px) return movePlayer(level, player, px);
  for (let left = px; left > 0; left--) movePlayer(level, player, 1);
}
