import { times } from "../../core/shared/mod.ts";
import { INK } from "../../engine/draw/mod.ts";
import { BEAM, car, CAR_OUTLINE, CHEQUERS, GLASS, PAVING, STREET } from "../art/interior_art.ts";
import { ROOM, WALLS } from "../layout.ts";
import { type RoomBuilder, SLIDES } from "./room_builder.ts";

const { width: WIDTH, height: HEIGHT, depth: DEPTH } = ROOM;
const FRONT = { half: 2, height: 2.3 };
const RAIL = 0.95;
const PLASTER = { kind: "wall", tint: "#9c84c0" } as const;

/** A stretch of wall with its skirting board, its rail and the tube above that. */
function addWall(builder: RoomBuilder, left: number, right: number): void {
  const length = right - left;
  const middle = (left + right) / 2;
  const panels = Math.round(length / 0.75);
  builder.panel([middle, 0, 0], length, RAIL, { kind: "wall", tint: "#5444a8", panels: [4 * panels, 0] });
  builder.panel([middle, RAIL, 0], length, HEIGHT - RAIL, {
    ...PLASTER,
    panels: [panels, 0],
    repeat: [2 * panels, 3],
  });
  builder.panel([middle, 1.1, 0.004], length, 0.094, {
    picture: CHEQUERS,
    repeat: [4 * panels, 1],
    pattern: true,
  });
  builder.box([middle, 0, 0.015], [length, 0.13, 0.03], { tint: INK.violet, glow: 0.22 });
  builder.box([middle, 0.93, 0.02], [length, 0.05, 0.04], { tint: INK.slate });
  builder.lightStrip(INK.cyan, [left + 0.06, 1.01, 0.06], [right - 0.06, 1.01, 0.06], 0.7);
}

/** The sliding glass door between two windows. */
function addShopFront(builder: RoomBuilder): void {
  const { half, height } = FRONT;
  const frame = { tint: INK.steel, glow: 0.1 };
  const glass = { picture: GLASS, glow: 1, kind: "glass" } as const;
  const leaf = { tint: INK.steel, glow: 0.3, slide: SLIDES.door };
  builder.panel([0, height, 0], 2 * half, HEIGHT - height, PLASTER);
  for (const x of [-half, -0.52, 0.52, half]) builder.box([x, 0, 0], [0.09, height, 0.12], frame);
  builder.box([0, height - 0.04, 0], [2 * half + 0.09, 0.1, 0.13], frame);
  for (const side of [-1, 1]) {
    builder.box([side * 1.26, 0, 0], [1.4, 0.55, 0.1], { tint: "#4c3c98" });
    builder.panel([side * 1.26, 0.55, -0.01], 1.4, height - 0.55, glass);
    builder.panel([side * 0.45, 0, -0.08], 0.07, height, leaf);
  }
  builder.panel([0, 0, -0.08], 0.83, 0.24, leaf);
  builder.panel([-0.36, 0.9, -0.08], 0.03, 0.4, { ...leaf, tint: INK.yellow, glow: 0.8 });
  builder.panel([0, 0, -0.09], 0.95, height, { ...glass, slide: SLIDES.door });
  builder.lamp("#5a78ff", 1, 2.4, [-1.5, 1.2, 0.5], [1.5, 1.2, 0.5]);
}

/** The street beyond the shop front, with a car in each lane. */
function addStreet(builder: RoomBuilder): void {
  // Seen from inside, east is to the left.
  for (
    const [slide, heading, z, colour] of [
      [SLIDES.westboundCar, 1, -3.2, "#d8a018"],
      [SLIDES.eastboundCar, -1, -4.4, "#c81c58"],
    ] as const
  ) {
    const style = { glow: 1, slide, flipped: heading < 0 };
    const body = { ...style, picture: car(colour), outline: CAR_OUTLINE };
    builder.quad([-1.6 * heading, -0.2, z], [3.2 * heading, 0, 0], [0, 1.2, 0], body);
    builder.quad([1.58 * heading, 0.05, z], [3 * heading, 0, 0], [0, 0.7, 0], {
      ...style,
      picture: BEAM,
      kind: "glass",
    });
  }
  builder.quad([-9, 0, 0], [18, 0, 0], [0, 0, -1.6], { picture: PAVING, glow: 1, repeat: [22, 2] });
  // The view stands well back, so that it shifts as one walks.
  builder.panel([0, -0.4, -5], 33, 4.3, { picture: STREET, glow: 1, repeat: [3, 1] });
  builder.panel([0, 3.9, -5], 33, 20, { tint: "#080a30", glow: 1 });
  builder.quad([-16, -0.4, 0], [32, 0, 0], [0, 0, -5], { tint: "#0c0a24", glow: 1 });
}

function addCeiling(builder: RoomBuilder): void {
  const tiles = { kind: "wall", tint: "#7468b0", panels: [16, 11], repeat: [1, 1] } as const;
  builder.quad([-WIDTH / 2, HEIGHT, -DEPTH / 2], [WIDTH, 0, 0], [0, 0, DEPTH], tiles);
  // Chevrons of neon lead the eye from the door to the games.
  times(4, (i) => {
    const colour = [INK.magenta, INK.violet, INK.cyan, INK.violet][i];
    const z = -2.2 + i * 1.1;
    for (const side of [-1, 1]) {
      builder.lightStrip(colour, [0, HEIGHT - 0.1, z], [side * 2.6, HEIGHT - 0.1, z + 1.1], 0.75);
    }
  });
  builder.lamp(INK.blue, 0.45, 2.4, [0, 1.2, 0.3], [0, 1.2, 2]);
  for (const x of [-2.6, 2.6]) builder.lamp(INK.violet, 0.42, 4.2, [x, 2.1, -1.2], [x, 2.1, 1.8]);
  // What the chevrons throw on the floor, where it shows the shadows.
  builder.lamp(INK.violet, 0.3, 2.2, [-3.6, 1.1, -2], [3.6, 1.1, -2]);
  for (const x of [-3.7, 3.7]) builder.lamp(INK.blue, 0.9, 1.7, [x, 0.6, -2], [x, 0.6, 2.6]);
  builder.lamp(INK.magenta, 0.36, 2.4, [-3.4, 1.1, 1.4], [3.4, 1.1, 1.4]);
}

/** Builds the floor, the walls, the shop front and the ceiling. */
export function addInterior(builder: RoomBuilder): void {
  for (const wall of Object.values(WALLS)) {
    const half = (wall.x === 0 ? WIDTH : DEPTH) / 2;
    builder.place = wall;
    builder.lightStrip(INK.magenta, [0.08 - half, HEIGHT - 0.1, 0.08], [half - 0.08, HEIGHT - 0.1, 0.08]);
    if (wall !== WALLS.south) addWall(builder, -half, half);
  }
  builder.place = { x: 0, z: 0, yaw: 0 };
  addCeiling(builder);
  builder.quad([-WIDTH / 2, 0, DEPTH / 2], [WIDTH, 0, 0], [0, 0, -DEPTH], {
    kind: "carpet",
    repeat: [30, 21],
  });
  builder.place = WALLS.south;
  addWall(builder, -WIDTH / 2, -FRONT.half);
  addWall(builder, FRONT.half, WIDTH / 2);
  addShopFront(builder);
  addStreet(builder);
}
