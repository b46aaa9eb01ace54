import { type Direction, opposite } from "../shared/mod.ts";
import type { WakaPlayer, Writable } from "./game.ts";
import { CELL_PX, exitBit, isCentred, type Position } from "./grid.ts";
import { indexAt, type Level } from "./level.ts";

/** Moves an actor by one tick's distance. Only a tunnel lets one reach an edge, so it always wraps. */
export function moveActor(level: Level, actor: Writable<Position>, dir: Direction): void {
  const { speed } = level.settings;
  if (dir === "left" || dir === "right") {
    actor.x = wrap(dir === "left" ? actor.x - speed : actor.x + speed, level.width * CELL_PX);
  } else {
    actor.y = wrap(dir === "up" ? actor.y - speed : actor.y + speed, level.height * CELL_PX);
  }
}

function wrap(px: number, spanPx: number): number {
  return px < 0 ? px + spanPx : px >= spanPx ? px - spanPx : px;
}

/** Turns a player by the remembered key where that is allowed, then moves unless a wall is ahead. */
export function movePlayer(level: Level, player: Writable<WakaPlayer>): void {
  const { wanted } = player;
  if (isCentred(player)) {
    const exits = level.exits[indexAt(level, player)];
    if (wanted !== null && exits & exitBit(wanted)) player.dir = wanted;
    if (!(exits & exitBit(player.dir))) return;
  } else if (wanted === opposite(player.dir)) {
    player.dir = wanted;
  }
  moveActor(level, player, player.dir);
}
