import * as v from "valibot";
import { TICKS_PER_SECOND } from "../../shared/mod.ts";
import { distancesFrom } from "../bot/queries.ts";
import { type NamedMaze, NamedMazeSchema } from "../files/link.ts";
import { buildLevel, type Level, type LevelSource } from "../level.ts";
import { speedOf } from "../rules.ts";
import { withRules } from "../with_rules.ts";
import { MIN_PARTY_PLAYERS, PARTY_KINDS } from "./state.ts";

/** What a party's maker chooses. */
export interface PartySetup extends NamedMaze {
  /** The score that wins. Without one, it depends on how many start the match. */
  readonly target?: number;
}

/** The targets for two to five players, at which bots take about five minutes. */
const USUAL_TARGETS = [11_000, 8000, 7500, 5500];
const MIN_TARGET = 100;
const MAX_TARGET = 99_000;
const CELLS_PER_SECOND = 5;
const GHOST_PERCENT = 95;
/** The ghosts gain on a Waka who stays free, so that even an expert's turn ends. */
const GAIN = { everyTicks: 2 * TICKS_PER_SECOND, percent: 1, mostPercent: 50 };
const EYES_PERCENT = 200;
const RETURN_TICKS = 2 * TICKS_PER_SECOND;
/** They take the place of a maze's own, so that a target means much the same in any maze. */
const CLOCKS = { modeLengths: [3, 20], frightenedLength: 4, sodaLength: 4 };

/** A level without the pick-ups that Waka cannot reach, which would keep it from ever being cleared. */
function withReachableFruit(level: Level): Level {
  const distance = distancesFrom(level, [level.starts[0]]);
  const pickups = level.pickups.map((pickup, index) =>
    pickup && distance([index % level.width, Math.floor(index / level.width)]) < Infinity ? pickup : null
  );
  return { ...level, pickups, fruitTotal: pickups.filter((pickup) => pickup && pickup !== "soda").length };
}

/** Why a party cannot be played in a maze, or null if it can. */
export function partyRefusal(source: LevelSource): string | null {
  const level = buildLevel(source);
  if (level.ghosts.length === 0) return "A party needs a maze with a ghost in it.";
  return withReachableFruit(level).fruitTotal === 0 ? "A party needs fruit that Waka can reach." : null;
}

/** A setup in untrusted JSON data. */
export const PartySetupSchema: v.GenericSchema<unknown, PartySetup> = v.pipe(
  v.intersect([
    NamedMazeSchema,
    v.object({
      target: v.optional(v.pipe(v.number(), v.integer(), v.minValue(MIN_TARGET), v.maxValue(MAX_TARGET))),
    }),
  ]),
  v.check(({ source }) => partyRefusal(source) === null),
);

/** The score that wins a match that so many start. */
export function targetFor({ target }: Pick<PartySetup, "target">, players: number): number {
  return target ?? USUAL_TARGETS[Math.max(0, players - MIN_PARTY_PLAYERS)];
}

/** A maze as a party plays it: with four ghosts, on the first four of its ghosts' starts, or sharing fewer. */
export function partyLevel({ rows, settings }: LevelSource): Level {
  const level = withReachableFruit(buildLevel({ rows, settings: { ...settings, ...CLOCKS } }));
  const ghosts = PARTY_KINDS.slice(1).map((kind, index) => (
    { kind, cell: level.ghosts[index % level.ghosts.length].cell }
  ));
  const speed = (percent: number): number => speedOf(CELLS_PER_SECOND, percent);
  return withRules({ ...level, ghosts }, {
    speeds: {
      player: speed(100),
      ghost: speed(GHOST_PERCENT),
      // As in Classic, fright slows nobody, so a key of Waka's that is heard late moves no player's ghost.
      frightened: speed(GHOST_PERCENT),
      eyes: speed(EYES_PERCENT),
    },
    gain: { everyTicks: GAIN.everyTicks, speed: speed(GAIN.percent), most: speed(GAIN.mostPercent) },
    hurry: [],
    releaseTicks: [],
    returnTicks: RETURN_TICKS,
    // A freeze that a client hears of late would move every turn that it has shown since.
    freezeTicks: 0,
  });
}
