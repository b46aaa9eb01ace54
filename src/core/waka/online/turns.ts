import { type Direction, opposite } from "../../shared/mod.ts";
import type { Ghost, WakaPlayer } from "../game.ts";
import { pxToCentre, WAYS } from "../grid.ts";
import { indexAt, type Level } from "../level.ts";

/** The ways to the left and right that an actor can take within its next `px` pixels, which are half a cell at most. */
export function sideTurns(level: Level, actor: WakaPlayer | Ghost, px: number): readonly Direction[] {
  const { dir } = actor;
  if (dir === null || pxToCentre(actor, dir) >= px) return [];
  return WAYS[level.exits[indexAt(level, actor)]].filter((way) => way !== dir && way !== opposite(dir));
}
