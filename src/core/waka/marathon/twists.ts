import { TILE } from "../tiles.ts";
import type { StagePlan } from "./difficulty.ts";
import type { Twist } from "./run.ts";

/** All that sets one twist apart. */
export interface TwistType {
  /** Its title, in up to 12 capitals. */
  readonly name: string;
  /** What it does, in one line of up to 26 capitals. */
  readonly card: string;
  /** What it changes in a plain stage. */
  change(plan: StagePlan): Partial<StagePlan>;
}

/** Every twist, in the order of the die's faces. The harshest also slow the ghosts, or rolling would never pay. */
export const TWISTS: Readonly<Record<Twist, TwistType>> = {
  darkness: {
    name: "LIGHTS OUT",
    card: "YOU SEE ONLY SIX CELLS",
    change: () => ({ sightCells: 6 }),
  },
  fifthGhost: {
    name: "FIFTH GHOST",
    card: "ONE MORE GHOST FOLLOWS YOU",
    // The generator leaves a cell free on each side of the Chaser and the Ambusher.
    change: ({ rows, ghostPercent }) => ({
      rows: rows.map((row) => row.replace(`a${TILE.empty}`, "ag")),
      ghostPercent: ghostPercent - 5,
    }),
  },
  cans: {
    name: "CANS ONLY",
    card: "FRIGHTENED GHOSTS VANISH",
    change: ({ rows, frightSeconds }) => ({
      rows: rows.map((row) => row.replaceAll(TILE.superFruit, TILE.soda)),
      frightSeconds: frightSeconds / 2,
    }),
  },
  noRest: {
    name: "NO REST",
    card: "THE GHOSTS NEVER SCATTER",
    change: () => ({ scatterSeconds: 0 }),
  },
  quickGhosts: {
    name: "QUICK GHOSTS",
    card: "THE GHOSTS ARE FASTER",
    change: ({ ghostPercent }) => ({ ghostPercent: ghostPercent + 4 }),
  },
  oneWay: {
    name: "ONE WAY",
    card: "YOU CANNOT TURN BACK",
    change: ({ ghostPercent, scatterSeconds }) => ({
      oneWay: true,
      ghostPercent: ghostPercent - 25,
      scatterSeconds: 2 * scatterSeconds,
    }),
  },
};

/** The twist that a face of the die picks. */
export function twistOf(die: number): Twist {
  return (Object.keys(TWISTS) as Twist[])[die - 1];
}
