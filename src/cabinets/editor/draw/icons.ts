import type { Tool } from "../../../core/editor/mod.ts";
import { byGhostKind, type GhostKind } from "../../../core/waka/mod.ts";
import { COLOUR, type Painter } from "../../../engine/draw/mod.ts";
import { Board, paintGhost, paintPickup, paintWaka } from "../../maze/mod.ts";

/** Where an icon's centre lies, and how many times its usual 22 pixels wide it is. */
interface Placement {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

/** Paints a small picture. Tools keep their own colours. */
export type Icon = (painter: Painter, at: Placement, colour: number) => void;

const ACTOR_SCALE = 0.75;

/** An icon of lines. Each is a run of x, y pairs, measured from the centre. */
function strokes(...lines: readonly (readonly number[])[]): Icon {
  return (painter, { x, y, scale }, colour) => {
    for (const line of lines) {
      const point = (at: number): [number, number] => [x + scale * line[at], y + scale * line[at + 1]];
      for (let at = 0; at < line.length; at += 2) {
        painter.sprite("disc", ...point(at), 2 * scale, colour);
        if (at > 0) painter.line(...point(at), ...point(at - 2), colour, 2 * scale);
      }
    }
  };
}

/** An icon of lines, with dots of one size. */
function dotted(icon: Icon, size: number, ...dots: readonly (readonly [number, number])[]): Icon {
  return (painter, at, colour) => {
    const { x, y, scale } = at;
    icon(painter, at, colour);
    for (const [across, down] of dots) {
      painter.sprite("disc", x + scale * across, y + scale * down, scale * size, colour);
    }
  };
}

/** An actor's place in an icon, some pixels below the centre. */
function actorAt({ x, y, scale }: Placement, down: number): Placement {
  return { x, y: y + scale * down, scale: scale * ACTOR_SCALE };
}

const ghost = (kind: GhostKind): Icon => (painter, at) => paintGhost(painter, actorAt(at, 1), kind, null, 0);

/** An arrow that bends back: to the right for 1, and to the left for −1. */
const hook = (way: number): Icon =>
  strokes([4 * way, -8, 9 * way, -3, 4 * way, 2], [
    9 * way,
    -3,
    -4 * way,
    -3,
    -8 * way,
    0,
    -8 * way,
    5,
    -4 * way,
    8,
    way,
    8,
  ]);

const lens = (...sign: readonly (readonly number[])[]): Icon => (painter, at, colour) => {
  painter.sprite("ring", at.x - 2 * at.scale, at.y - 2 * at.scale, 18 * at.scale, colour);
  strokes([5, 5, 10, 10], ...sign)(painter, at, colour);
};

const SQUARE = [-9, -9, 9, -9, 9, 9, -9, 9, -9, -9];

/** The picture of each tool. */
export const TOOL_ICONS: Readonly<Record<Tool, Icon>> = {
  wall: (painter, { x, y, scale }) => {
    const box = { x: x - 21 * scale, y: y - 14 * scale, width: 42 * scale, height: 28 * scale };
    new Board(["615", "413"], box).paintWalls(painter);
  },
  erase: (painter, at) =>
    strokes([-4, 8, -10, 2, 2, -9, 10, -1, 1, 8], [-5, -2, 3, 6], [-4, 8, 10, 8])(painter, at, COLOUR.pink),
  fruit: (painter, { x, y, scale }) =>
    [-10, 0, 10].forEach((across) => paintPickup(painter, "fruit", x + scale * across, y, scale)),
  superFruit: (painter, { x, y, scale }) => paintPickup(painter, "superFruit", x, y, 1.6 * scale),
  soda: (painter, { x, y, scale }) => paintPickup(painter, "soda", x, y, 1.1 * scale),
  waka: (painter, at) => paintWaka(painter, actorAt(at, 0), 0, "left", true),
  msWaka: (painter, at) => paintWaka(painter, actorAt(at, 1), 1, "right", true),
  ...byGhostKind(ghost),
};

/** The picture of each command. */
export const COMMAND_ICONS = {
  play: (painter, { x, y, scale }) => painter.sprite("arrow", x, y, 21 * scale, COLOUR.green),
  bot: dotted(strokes([-9, -5, 9, -5, 9, 9, -9, 9, -9, -5], [0, -5, 0, -9], [-3, 5, 3, 5]), 4, [-4, 0], [
    4,
    0,
  ], [0, -9]),
  undo: hook(-1),
  redo: hook(1),
  zoomIn: lens([-5, -2, 1, -2], [-2, -5, -2, 1]),
  zoomOut: lens([-5, -2, 1, -2]),
  pan: strokes([-10, 0, 10, 0], [0, -10, 0, 10], [-7, -3, -10, 0, -7, 3], [7, -3, 10, 0, 7, 3], [
    -3,
    -7,
    0,
    -10,
    3,
    -7,
  ], [-3, 7, 0, 10, 3, 7]),
  mirror: strokes([0, -9, 0, 9], [-5, -7, -5, 7, -13, 7, -5, -7], [5, -7, 5, 7, 13, 7, 5, -7]),
  fill: dotted(strokes(), 4, ...[-7, 0, 7].flatMap((x) => [-7, 0, 7].map((y) => [x, y] as const))),
  generate: dotted(strokes(SQUARE), 4, [-4, -4], [0, 0], [4, 4]),
  save: strokes([0, -9, 0, 3], [-5, -2, 0, 3, 5, -2], [-9, 3, -9, 9, 9, 9, 9, 3]),
  more: strokes([-9, -6, 9, -6], [-9, 0, 9, 0], [-9, 6, 9, 6]),
} as const satisfies Record<string, Icon>;
