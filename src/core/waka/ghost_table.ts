import { type Direction, stepX, stepY } from "../shared/mod.ts";
import { type Cell, cellOf, distanceSquared, type Position } from "./grid.ts";

/** What a ghost knows when it picks a target. */
interface TargetContext {
  readonly level: { readonly width: number; readonly height: number };
  readonly chaser: Position | null;
  readonly self: Cell;
  readonly prey: Position & { readonly dir: Direction };
}

/** All that sets one kind of ghost apart. */
export interface GhostType {
  /** Its character in a map. */
  readonly tile: string;
  readonly name: string;
  /** How it hunts, in up to 15 characters. */
  readonly habit: string;
  /** Its target in SCATTER, which may lie outside the grid. */
  corner(context: TargetContext): Cell;
  /** Its target in CHASE, which may lie outside the grid. */
  chase(context: TargetContext): Cell;
  /** Its colour on a screen, as 0xRRGGBB. */
  readonly colour: number;
  /** An SVG path from the left of its hem, over its head, to the right; and half its width. */
  readonly shape: readonly [head: string, halfWidth: number];
  readonly expression?: "sleepy" | "angry";
  /** Its tool in the editor: a label of up to six characters, and what the help says. */
  readonly tool: readonly [label: string, help: string];
  readonly poster: {
    readonly colour: string;
    /** An SVG path within ±10 units, ornaments aside. */
    readonly outline: string;
    /** Three lines of up to 15 characters. */
    readonly words: readonly string[];
    /** An SVG path of its hunt, from the ghost at (216, 262) towards Waka at (90, 262). */
    readonly route: string;
  };
}

const DOME = "M-8 9V-1A8 8 0 0 1 8-1V9";
const SKIRT = "q-2-4-4-1t-4 0t-4 0t-4 1z";
const SHY_WITHIN_CELLS = 8;

const bottomLeft = ({ level }: TargetContext): Cell => [0, level.height - 1];
const preyCell = ({ prey }: TargetContext): Cell => cellOf(prey);
const isFarFromPrey = ({ self, prey }: TargetContext): boolean =>
  distanceSquared(self, cellOf(prey)) > SHY_WITHIN_CELLS ** 2;

function ahead(prey: TargetContext["prey"], cells: number): Cell {
  const [column, row] = cellOf(prey);
  return [column + stepX(prey.dir) * cells, row + stepY(prey.dir) * cells];
}

function nearerEnd(at: number, length: number): number {
  return 2 * at <= length - 1 ? 0 : length - 1;
}

/**
 * Every kind of ghost. The reader, the editor, the title screen and the posters all derive from it.
 * `satisfies` checks an entry, and `as` gives it the explicit type that publishing the package needs.
 */
export const GHOSTS = {
  chaser: {
    tile: "c",
    name: "Chaser",
    habit: "ON YOUR TAIL",
    corner: () => [0, 0],
    chase: preyCell,
    colour: 0xff4040,
    shape: ["V-1Q-11-5-9.5-7L-10.5-15L-4.5-10.5Q0-12.5 4.5-10.5L10.5-15L9.5-7Q11-5 11-1", 11],
    expression: "angry",
    tool: ["CHASER", "a ghost on your tail."],
    poster: {
      colour: "#ff2f45",
      outline: `${DOME}${SKIRT}M-7-4Q-9-8-7-12Q-6-9-2-8zM7-4Q9-8 7-12Q6-9 2-8z`,
      words: ["HEADS STRAIGHT", "FOR THE CELL", "YOU ARE IN"],
      route: "M216 262H112",
    },
  } satisfies GhostType as GhostType,
  ambusher: {
    tile: "a",
    name: "Ambusher",
    habit: "CUTS YOU OFF",
    corner: ({ level }) => [level.width - 1, 0],
    chase: ({ prey }) => ahead(prey, 4),
    colour: 0xff8ad8,
    shape: ["V1C-11-8-4-10 2-16C3-11 11-9 11 1", 11],
    tool: ["AMBUSH", "a ghost that cuts you off."],
    poster: {
      colour: "#ff7ac8",
      outline: `M-8 9V0Q-8-6 1-13Q8-6 8 0V9${SKIRT}`,
      words: ["AIMS FOUR CELLS", "AHEAD OF YOU TO", "CUT YOU OFF"],
      route: "M216 262H170V238H34V262",
    },
  } satisfies GhostType as GhostType,
  ignorant: {
    tile: "i",
    name: "Ignorant",
    habit: "SHY UP CLOSE",
    corner: bottomLeft,
    chase: (context) => isFarFromPrey(context) ? preyCell(context) : bottomLeft(context),
    colour: 0xffa238,
    shape: ["V-4Q-12.5-10-6.5-10H6.5Q12.5-10 12.5-4", 12.5],
    expression: "sleepy",
    tool: ["IGNOR.", "a ghost, shy up close."],
    poster: {
      colour: "#ff8a1f",
      outline: "M-10 9V-3Q-10-7-6-7H6Q10-7 10-3V9q-2.5-4-5-1t-5 0t-5 0t-5 1z",
      words: ["HUNTS FROM AFAR", "BUT RUNS OFF", "WITHIN 8 CELLS"],
      route: "M216 250H150V280H200",
    },
  } satisfies GhostType as GhostType,
  whim: {
    tile: "w",
    name: "Whim",
    habit: "CLOSES THE TRAP",
    corner: ({ level }) => [level.width - 1, level.height - 1],
    chase: ({ chaser, prey }) => {
      if (!chaser) return cellOf(prey);
      const from = cellOf(chaser);
      const pivot = ahead(prey, 2);
      return [2 * pivot[0] - from[0], 2 * pivot[1] - from[1]];
    },
    colour: 0x55e4ff,
    shape: ["V0Q-10.5-9-0.8-9.6V-11.6A2.3 2.3 0 1 1 0.8-11.6V-9.6Q10.5-9 10.5 0", 10.5],
    tool: ["WHIM", "a ghost that closes the trap."],
    poster: {
      colour: "#6fdcff",
      outline: `${DOME}${SKIRT}M-.5-8V-12a1.7 1.7 0 1 1 1 0V-8z`,
      words: ["TAKES THE SIDE", "OPPOSITE CHASER", "TO TRAP YOU"],
      route: "M216 262H190V286H34V262H60",
    },
  } satisfies GhostType as GhostType,
  plain: {
    tile: "g",
    name: "Plain ghost",
    habit: "JUST FOLLOWS",
    corner: ({ level, self }) => [nearerEnd(self[0], level.width), nearerEnd(self[1], level.height)],
    chase: preyCell,
    colour: 0x5cf07a,
    shape: ["V-1A11 11 0 0 1 11-1", 11],
    tool: ["PLAIN", "it just follows."],
    poster: {
      colour: "#3df07a",
      outline: DOME + SKIRT,
      words: ["FOLLOWS YOU AND", "RESTS IN THE", "NEAREST CORNER"],
      route: "M216 250H165V262H112",
    },
  } satisfies GhostType as GhostType,
} as const;

/** @internal */
type GhostTable = typeof GHOSTS;

/** The kinds of ghost, such as `chaser` and `ambusher`. */
export type GhostKind = keyof GhostTable;

/** The kinds, in the table's order. */
export const GHOST_KINDS = Object.keys(GHOSTS) as readonly GhostKind[];

/** Something for each kind of ghost. */
export function byGhostKind<T>(make: (kind: GhostKind) => T): Record<GhostKind, T> {
  return Object.fromEntries(GHOST_KINDS.map((kind) => [kind, make(kind)])) as Record<GhostKind, T>;
}
