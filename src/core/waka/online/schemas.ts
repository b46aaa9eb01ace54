// The checks on a maze game's state as it comes over the wire.
import * as v from "valibot";
import { CountSchema as Count, DIRECTIONS } from "../../shared/mod.ts";
import { GHOST_TILES, PICKUP_TILES } from "../tiles.ts";

/** A key. */
export const DirectionSchema = v.picklist(DIRECTIONS);

/** A key or a heading, if there is one. */
export const HeadingSchema = v.nullable(DirectionSchema);

/** The fields that every game has, in the order that `step` gives them. */
export function gameEntries(players: number) {
  const phase = v.picklist(["ready", "playing", "caught", "won", "lost"]);
  const player = v.object({ x: Count, y: Count, dir: DirectionSchema, wanted: HeadingSchema, score: Count });
  const kind = v.picklist(Object.values(GHOST_TILES));
  return {
    tick: Count,
    phase,
    phaseAge: Count,
    lives: Count,
    fruitLeft: Count,
    eaten: v.array(Count),
    players: v.pipe(v.array(player), v.length(players)),
    ghosts: v.array(v.object({ kind, x: Count, y: Count, dir: HeadingSchema, present: v.boolean() })),
    haunt: v.null(),
    modeIndex: Count,
    modeAge: Count,
    frightTicks: Count,
    invisibleTicks: Count,
    ghostRun: Count,
    random: Count,
    events: v.array(v.variant("type", [
      v.object({ type: v.literal("ate"), seat: Count, pickup: v.picklist(Object.values(PICKUP_TILES)) }),
      v.object({ type: v.literal("ateGhost"), seat: Count, ghost: Count, points: Count }),
      v.object({ type: v.literal("caught"), seat: Count }),
      v.object({ type: v.literal("phase"), phase }),
      v.object({ type: v.literal("ghostReturned"), ghost: Count }),
      v.object({ type: v.literal("refilled") }),
    ])),
  };
}
