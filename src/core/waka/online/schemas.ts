import * as v from "valibot";
import { CountSchema as Count, DIRECTIONS } from "../../shared/mod.ts";
import type { Game } from "../game.ts";
import { GHOST_TILES, PICKUP_TILES } from "../tiles.ts";

const DirectionSchema = v.picklist(DIRECTIONS);
const Heading = v.nullable(DirectionSchema);
const Phase = v.picklist(["ready", "playing", "caught", "won", "lost"]);
const Player = v.object({ x: Count, y: Count, dir: DirectionSchema, wanted: Heading, score: Count });
const Kind = v.picklist(Object.values(GHOST_TILES));

/** A two-player game, as a snapshot carries it. */
export const GameSchema: v.GenericSchema<Game> = v.object({
  tick: Count,
  phase: Phase,
  phaseAge: Count,
  lives: Count,
  fruitLeft: Count,
  eaten: v.array(Count),
  players: v.strictTuple([Player, Player]),
  ghosts: v.array(v.object({ kind: Kind, x: Count, y: Count, dir: Heading, present: v.boolean() })),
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
    v.object({ type: v.literal("phase"), phase: Phase }),
  ])),
});
