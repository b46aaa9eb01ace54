import type { Tool } from "../../editor/tools.ts";
import type { GhostKind } from "../../waka/tiles.ts";
import { paintGhost, paintPickup, paintWaka } from "../actors.ts";
import { Board } from "../board.ts";
import type { Painter } from "../painter.ts";
import { COLOUR } from "../palette.ts";

/** Paints a picture about 22 pixels wide, centred on a point. Tools keep their own colours. */
export type Icon = (painter: Painter, x: number, y: number, colour: number) => void;

const ACTOR_SCALE = 0.75;

/** An icon of lines. Each is a run of x, y pairs, measured from the centre. */
function strokes(...lines: readonly (readonly number[])[]): Icon {
  return (painter, x, y, colour) => {
    for (const line of lines) {
      for (let at = 0; at < line.length; at += 2) {
        const [fromX, fromY] = [x + line[at], y + line[at + 1]];
        painter.sprite("disc", fromX, fromY, 2, colour);
        if (at > 0) painter.line(fromX, fromY, x + line[at - 2], y + line[at - 1], colour, 2);
      }
    }
  };
}

/** An icon of lines, with dots of one size. */
function dotted(icon: Icon, size: number, ...dots: readonly (readonly [number, number])[]): Icon {
  return (painter, x, y, colour) => {
    icon(painter, x, y, colour);
    for (const [across, down] of dots) painter.sprite("disc", x + across, y + down, size, colour);
  };
}

const ghost = (kind: GhostKind): Icon => (painter, x, y) =>
  paintGhost(painter, { x, y: y + 1, scale: ACTOR_SCALE }, kind, null, 0);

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

const lens = (...sign: readonly (readonly number[])[]): Icon => (painter, x, y, colour) => {
  painter.sprite("ring", x - 2, y - 2, 18, colour);
  strokes([5, 5, 10, 10], ...sign)(painter, x, y, colour);
};

const SQUARE = [-9, -9, 9, -9, 9, 9, -9, 9, -9, -9];

/** The picture of each tool. */
export const TOOL_ICONS: Readonly<Record<Tool, Icon>> = {
  wall: (painter, x, y) =>
    new Board(["615", "413"], { x: x - 21, y: y - 14, width: 42, height: 28 }).paintWalls(painter),
  erase: (painter, x, y) =>
    strokes([-4, 8, -10, 2, 2, -9, 10, -1, 1, 8], [-5, -2, 3, 6], [-4, 8, 10, 8])(painter, x, y, COLOUR.pink),
  fruit: (painter, x, y) => [-10, 0, 10].forEach((across) => paintPickup(painter, "fruit", x + across, y, 1)),
  superFruit: (painter, x, y) => paintPickup(painter, "superFruit", x, y, 1.6),
  soda: (painter, x, y) => paintPickup(painter, "soda", x, y, 1.1),
  waka: (painter, x, y) => paintWaka(painter, { x, y, scale: ACTOR_SCALE }, 0, "left", true),
  msWaka: (painter, x, y) => paintWaka(painter, { x, y: y + 1, scale: ACTOR_SCALE }, 1, "right", true),
  chaser: ghost("chaser"),
  ambusher: ghost("ambusher"),
  ignorant: ghost("ignorant"),
  whim: ghost("whim"),
  plain: ghost("plain"),
};

/** The picture of each command. */
export const COMMAND_ICONS = {
  play: (painter, x, y, colour) => painter.sprite("arrow", x, y, 21, colour),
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
