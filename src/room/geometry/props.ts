import { times } from "../../core/shared/mod.ts";
import { INK } from "../../engine/draw/mod.ts";
import { CHANGE, CLAW_SIGN, clawBase, SODA, SODA_SIDE, STRIPES, tableSign } from "../art/prop_art.ts";
import { GLASS } from "../art/interior_art.ts";
import type { Decor, DecorGhost } from "../decor.ts";
import { CLAW_CASE, type Obstacle, PROPS, SHELF_ROWS, STOOLS, TABLE_DECK } from "../layout.ts";
import { ball, cylinder } from "./lathe.ts";
import type { RoomBuilder } from "./room_builder.ts";
import { arc, type Pair, type Point, vector } from "./vector.ts";

const FLOOR: Point = [0, 0, 0];
const CORNERS: readonly Pair[] = [[-1, 1], [1, 1], [1, -1], [-1, -1]];
const PLINTH = { tint: INK.slate, glow: 0.6 };
const CHROME = { tint: INK.steel, glow: 0.2 };

const scaled = (profile: readonly Pair[], scale: number) =>
  profile.map(([radius, height]): Pair => [radius * scale, height * scale]);

/** Adds a toy ghost that looks to the front, and is moved by an `offset` if given. */
export function addToyGhost(
  builder: RoomBuilder,
  base: Point,
  radius: number,
  ghost: DecorGhost,
  offset?: number,
): void {
  const style = { tint: ghost.colour, glow: 0.75, offset };
  const at = (...point: [number, number, number]) => vector(base).addScaledVector(vector(point), radius);
  const body: Pair[] = [[1.1, 0], [1, 1], ...ghost.crown ?? ball(1, 1.1, 0.07, 3)];
  builder.lathe({ ...style, base, profile: scaled(body, radius), sides: 12 });
  for (const side of [-1, 1]) {
    const eye = { base: at(side * 0.38, 1.2, 0.84), axis: [0, 0, 1] as const, sides: 8, offset };
    builder.lathe({ ...eye, profile: scaled([[0.33, 0], [0.17, 0.18]], radius), tint: INK.white, glow: 1 });
    builder.lathe({ ...eye, profile: scaled([[0.17, 0.18], [0, 0.19]], radius), tint: INK.black });
    if (!ghost.horns) continue;
    const horn = at(side * 0.6, 1.75, 0);
    builder.lathe({ ...style, base: horn, profile: scaled([[0.26, 0], [0, 0.7]], radius), sides: 5 });
  }
}

function addSodaMachine(builder: RoomBuilder, { width, height, depth }: Obstacle): void {
  builder.box(FLOOR, [width, height, depth], { picture: SODA_SIDE, glow: 0.4 }, { tint: INK.red });
  builder.panel([0, 0, depth / 2 + 0.002], width, 0.08, PLINTH);
  builder.raised([0, 0.08, depth / 2], width, height - 0.08, 0.035, "#ff8a70", { picture: SODA, glow: 1 });
  builder.lamp("#ff5030", 2.2, 1.8, [0, 0.5, 0.9], [0, 1.4, 0.9]);
}

function addChangeMachine(builder: RoomBuilder, { width, height, depth }: Obstacle): void {
  builder.box(FLOOR, [width, height, depth], { tint: INK.steel }, PLINTH);
  builder.raised([0, 0.07, depth / 2], width, height - 0.07, 0.03, INK.steel, {
    picture: CHANGE,
    glow: 0.75,
  });
  builder.neon([[-0.26, height + 0.03, 0.18], [0.26, height + 0.03, 0.18]], INK.yellow);
  builder.lamp(INK.orange, 1.8, 1.4, [0, 0.5, 0.7], [0, 1.8, 0.2]);
}

/** The claw itself moves, so it belongs to `PrizeDisplay`. */
function addClawMachine(builder: RoomBuilder, { width, height, depth }: Obstacle, decor: Decor): void {
  const { deck, roof } = CLAW_CASE;
  const half = width / 2 - 0.02;
  const side = { picture: STRIPES, glow: 0.5 };
  builder.box(FLOOR, [width, deck, depth], side, PLINTH, { tint: INK.violet });
  const front = { picture: clawBase(decor.clawMascot), glow: 0.45 };
  builder.raised([0, 0.07, depth / 2], width, deck - 0.07, 0.03, INK.pink, front);
  const sign = { picture: CLAW_SIGN, glow: 1 };
  builder.box([0, roof, 0], [width, height - roof, depth], sign, sign, { tint: INK.pink });
  builder.box([0, deck, -half], [2 * half, roof - deck, 0.02], { tint: INK.pink });
  builder.box([0, deck, 0], [2 * half, roof - deck, 2 * half], { picture: GLASS, glow: 1, kind: "glass" });
  for (const [i, j] of CORNERS) {
    builder.neon([[i * half, deck, j * half], [i * half, roof, j * half]], INK.magenta, 0.05);
  }
  builder.box([0, deck, -0.25], [2 * half - 0.04, 0.14, 0.22], { tint: INK.violet });
  times(7, (i) => {
    const base: Point = i < 4 ? [i * 0.18 - 0.27, deck, -0.04] : [i * 0.2 - 1, deck + 0.14, -0.22];
    addToyGhost(builder, base, 0.085, decor.ghosts[i * 2 % decor.ghosts.length]);
  });
  builder.lamp(INK.pink, 1.8, 0.8, [0, roof - 0.2, 0]);
  builder.lamp(INK.magenta, 1.8, 1.4, [0, 0.5, 0.9]);
}

/** The shelf, empty. Its trophies and labels belong to `PrizeDisplay`. */
function addPrizeShelf(builder: RoomBuilder, { width, height, depth }: Obstacle): void {
  const wood = { tint: "#7a4ad0", glow: 0.1 };
  const half = width / 2;
  builder.box(FLOOR, [width, 0.7, depth], wood, { picture: STRIPES, glow: 0.35 });
  builder.panel([0, 0.7, -0.045], width, height - 0.7, { tint: "#4a3a9c", kind: "wall" });
  for (const x of [-half, half]) builder.box([x, 0, 0], [0.04, height, depth + 0.02], wood);
  times(SHELF_ROWS.count, (row) => {
    const top = SHELF_ROWS.bottom + (row + 1) * SHELF_ROWS.pitch - 0.03;
    builder.box([0, top, 0], [width, 0.03, depth], wood);
    builder.neon([[0.04 - half, top, depth / 2], [half - 0.04, top, depth / 2]], INK.green, 0.04);
    builder.lamp("#50ffd0", 3, 0.5, [0.1 - half, top - 0.06, 0.12], [half - 0.1, top - 0.06, 0.12]);
  });
  builder.lamp(INK.green, 0.9, 1.5, [-1, 0.6, 0.9], [1, 0.6, 0.9]);
}

/** The table, empty. What stands on its deck, and its glass top, belong to `MazeTable`. */
function addMazeTable(builder: RoomBuilder, { width, height, depth }: Obstacle, decor: Decor): void {
  const x = width / 2 - 0.015;
  const z = depth / 2 - 0.015;
  const apron = TABLE_DECK - 0.18;
  const sides = { picture: STRIPES, glow: 0.6 };
  const sign = { picture: tableSign(decor.waka), glow: 1 };
  builder.box(FLOOR, [0.7, 0.06, 0.9], CHROME);
  builder.box(FLOOR, [0.5, apron, 0.7], { tint: INK.slate, glow: 0.3 });
  builder.box([0, apron, 0], [width, 0.18, depth], sides, sign, { tint: "#1c1448", glow: 0.8 });
  CORNERS.forEach(([i, j], at) => {
    const [k, l] = CORNERS[(at + 1) % 4];
    builder.neon([[i * x, TABLE_DECK, j * z], [k * x, TABLE_DECK, l * z]], INK.violet, 0.03);
    builder.box([i * x, TABLE_DECK, j * z], [0.014, height - TABLE_DECK, 0.014], { ...CHROME, glow: 0.7 });
    builder.neon([[i * 0.26, 0.08, j * 0.36], [i * 0.26, apron, j * 0.36]], INK.cyan, 0.05);
    builder.lamp(j > 0 ? INK.cyan : INK.magenta, 1.6, 1.2, [i * 0.6, 0.35, j * 0.7]);
  });
}

/** Adds a chrome foot and column. */
function addPedestal(builder: RoomBuilder, radius: number, height: number): void {
  const profile: Pair[] = [[radius, 0], [radius * 0.9, 0.02], [0.03, 0.05], [0.025, 0.1], [0.025, height]];
  builder.lathe({ ...CHROME, base: FLOOR, profile, sides: 16 });
}

function addTable(builder: RoomBuilder, { width, height }: Obstacle): void {
  addPedestal(builder, 0.24, height - 0.04);
  const top = cylinder(width / 2, height - 0.045, height);
  builder.lathe({ base: FLOOR, profile: top, tint: INK.slate, glow: 0.4, sides: 28 });
  builder.neon(arc(0, 0, width / 2 + 0.008).map(([x, z]) => [x, height + 0.004, z]), INK.orange, 0.04);
  const shade: Pair[] = [[0.035, 0], [0.055, 0.05], [0.05, 0.1], [0.03, 0.14], [0, 0.14]];
  builder.lathe({ base: [0, height, 0], profile: shade, tint: INK.orange, glow: 1 });
  builder.neon([[0, height + 0.07, 0]], INK.orange, 0.16);
  builder.lamp("#ff7a50", 2.2, 2, [0, 0.8, 0]);
}

function addStool(builder: RoomBuilder, { width, height }: Obstacle, tint: string): void {
  const radius = width / 2 + 0.015;
  const band: Pair[] = [[radius, height - 0.11], [radius, height - 0.07]];
  addPedestal(builder, radius, height - 0.1);
  builder.lathe({ ...CHROME, base: FLOOR, profile: band, sides: 20 });
  builder.lathe({
    base: FLOOR,
    profile: cylinder(radius, height - 0.07, height),
    tint,
    glow: 0.55,
    sides: 20,
  });
}

/** Builds the furniture. */
export function addProps(builder: RoomBuilder, decor: Decor): void {
  addSodaMachine(builder, builder.place = PROPS.soda);
  addChangeMachine(builder, builder.place = PROPS.change);
  addClawMachine(builder, builder.place = PROPS.claw, decor);
  addPrizeShelf(builder, builder.place = PROPS.shelf);
  addMazeTable(builder, builder.place = PROPS.mazeTable, decor);
  addTable(builder, builder.place = PROPS.table);
  STOOLS.forEach((stool, i) => addStool(builder, builder.place = stool, i % 2 ? INK.magenta : INK.red));
}
