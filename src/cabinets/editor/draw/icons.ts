import type { Tool } from "../../../core/editor/mod.ts";
import { byGhostKind } from "../../../core/waka/mod.ts";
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

/** Reads points such as `-4,8 10,2`, which are measured from an icon's centre. */
function pointsOf(points: string, { x, y, scale }: Placement): [x: number, y: number][] {
  const pairs = [...points.matchAll(/(\S+),(\S+)/g)];
  return pairs.map(([, across, down]) => [x + scale * Number(across), y + scale * Number(down)]);
}

/** An icon of lines, with a `;` between one line's points and the next's, and of dots. */
function lineIcon(lines: string, dots = ""): Icon {
  return (painter, at, colour) => {
    for (const line of lines.split(";")) {
      pointsOf(line, at).forEach((point, index, points) => {
        painter.sprite("disc", ...point, 2 * at.scale, colour);
        if (index > 0) painter.line(...point, ...points[index - 1], colour, 2 * at.scale);
      });
    }
    for (const dot of pointsOf(dots, at)) painter.sprite("disc", ...dot, 4 * at.scale, colour);
  };
}

/** An actor's place in an icon, some pixels below the centre. */
function actorAt({ x, y, scale }: Placement, down: number): Placement {
  return { x, y: y + scale * down, scale: scale * ACTOR_SCALE };
}

const lens = (sign: string): Icon => (painter, at, colour) => {
  painter.sprite("ring", at.x - 2 * at.scale, at.y - 2 * at.scale, 18 * at.scale, colour);
  lineIcon(`5,5 10,10; ${sign}`)(painter, at, colour);
};

/** The picture of each tool. */
export const TOOL_ICONS: Readonly<Record<Tool, Icon>> = {
  wall: (painter, { x, y, scale }) => {
    const box = { x: x - 21 * scale, y: y - 14 * scale, width: 42 * scale, height: 28 * scale };
    new Board(["615", "413"], box).paintWalls(painter);
  },
  erase: (painter, at) =>
    lineIcon("-4,8 -10,2 2,-9 10,-1 1,8; -5,-2 3,6; -4,8 10,8")(painter, at, COLOUR.pink),
  fruit: (painter, { x, y, scale }) =>
    [-10, 0, 10].forEach((across) => paintPickup(painter, "fruit", x + scale * across, y, scale)),
  superFruit: (painter, { x, y, scale }) => paintPickup(painter, "superFruit", x, y, 1.6 * scale),
  soda: (painter, { x, y, scale }) => paintPickup(painter, "soda", x, y, 1.1 * scale),
  waka: (painter, at) => paintWaka(painter, actorAt(at, 0), 0, "left", true),
  msWaka: (painter, at) => paintWaka(painter, actorAt(at, 1), 1, "right", true),
  ...byGhostKind<Icon>((kind) => (painter, at) => paintGhost(painter, actorAt(at, 1), kind, null, 0)),
};

/** The picture of each command, by its label. */
export const COMMAND_ICONS = {
  PLAY: (painter, { x, y, scale }) => painter.sprite("arrow", x, y, 21 * scale, COLOUR.green),
  BOT: lineIcon("-9,-5 9,-5 9,9 -9,9 -9,-5; 0,-5 0,-9; -3,5 3,5", "-4,0 4,0 0,-9"),
  UNDO: lineIcon("-4,-8 -9,-3 -4,2; -9,-3 4,-3 8,0 8,5 4,8 -1,8"),
  REDO: lineIcon("4,-8 9,-3 4,2; 9,-3 -4,-3 -8,0 -8,5 -4,8 1,8"),
  ZOOM: lens("-5,-2 1,-2; -2,-5 -2,1"),
  OUT: lens("-5,-2 1,-2"),
  MOVE: lineIcon("-10,0 10,0; 0,-10 0,10; -7,-3 -10,0 -7,3; 7,-3 10,0 7,3; -3,-7 0,-10 3,-7; -3,7 0,10 3,7"),
  MIRROR: lineIcon("0,-9 0,9; -5,-7 -5,7 -13,7 -5,-7; 5,-7 5,7 13,7 5,-7"),
  FILL: lineIcon("", "-7,-7 -7,0 -7,7 0,-7 0,0 0,7 7,-7 7,0 7,7"),
  RANDOM: lineIcon("-9,-9 9,-9 9,9 -9,9 -9,-9", "-4,-4 0,0 4,4"),
  SAVE: lineIcon("0,-9 0,3; -5,-2 0,3 5,-2; -9,3 -9,9 9,9 9,3"),
  MORE: lineIcon("-9,-6 9,-6; -9,0 9,0; -9,6 9,6"),
} as const satisfies Record<string, Icon>;

/** A command's label. */
export type CommandName = keyof typeof COMMAND_ICONS;
