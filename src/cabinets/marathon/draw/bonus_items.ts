import { COLOUR, type Painter, type ShapeName } from "../../../engine/draw/mod.ts";

type Part = readonly [shape: ShapeName, x: number, y: number, size: number, colour: number, angle?: number];

const DOWN = Math.PI / 2;
const DOUGH = 0xe0a05a;
const GOLD = 0xffc233;

/** Snacks and prizes, a stage each. They are made of the common shapes, so that none adds to the atlas in play. */
const ITEMS: Readonly<Record<string, readonly Part[]>> = {
  doughnut: [
    ["disc", 0, 0, 24, DOUGH],
    ["disc", 0, -1, 20, COLOUR.pink],
    ["disc", 0, 0, 8, COLOUR.black],
    ["bar", -6, -4, 5, COLOUR.white, 1],
    ["bar", 5, -6, 5, COLOUR.cyan, 0.4],
    ["bar", 6, 4, 5, COLOUR.white, 2],
  ],
  lolly: [
    ["bar", 5, 8, 12, COLOUR.white, 1],
    ["disc", -2, -3, 19, COLOUR.red],
    ["ring", -2, -3, 14, COLOUR.white],
    ["disc", -2, -3, 6, COLOUR.white],
  ],
  "ice cream": [
    ["arrow", 0, 4, 20, DOUGH, DOWN],
    ["disc", -4, -4, 11, COLOUR.pink],
    ["disc", 4, -4, 11, 0x8cf5c8],
    ["disc", 0, -9, 10, COLOUR.white],
  ],
  pizza: [
    ["arrow", 0, 1, 28, COLOUR.waka, DOWN],
    ["bar", 0, -8, 24, DOUGH],
    ["disc", -3.5, -1, 5, COLOUR.red],
    ["disc", 4, -1.5, 5, COLOUR.red],
    ["disc", 0, 5, 4.5, COLOUR.red],
  ],
  token: [["disc", 0, 0, 23, GOLD], ["ring", 0, 0, 19, 0xa86a00], ["burst", 0, 0, 12, 0xa86a00]],
  balloon: [
    ["bar", 1, 10, 7, COLOUR.white, 1.2],
    ["arrow", 0, 6, 8, COLOUR.cyan, -DOWN],
    ["disc", 0, -4, 19, COLOUR.cyan],
    ["disc", -4, -8, 5, COLOUR.white],
  ],
  cassette: [
    ["tile", -4, 0, 18, 0x9a6cff],
    ["tile", 4, 0, 18, 0x9a6cff],
    ["bar", 0, -1, 21, COLOUR.white],
    ["disc", -5, -1, 5, COLOUR.black],
    ["disc", 5, -1, 5, COLOUR.black],
  ],
  crown: [
    ["arrow", -7, -1, 13, GOLD, -DOWN],
    ["arrow", 7, -1, 13, GOLD, -DOWN],
    ["arrow", 0, -3, 19, GOLD, -DOWN],
    ["bar", 0, 6, 25, GOLD],
    ["disc", 0, 6, 5, COLOUR.red],
  ],
};

/** The name of a stage's bonus item. */
export function bonusItemOf(stage: number): string {
  const names = Object.keys(ITEMS);
  return names[(stage - 1) % names.length];
}

/** Paints a stage's bonus item, centred on a point. */
export function paintBonusItem(painter: Painter, stage: number, x: number, y: number, scale = 1): void {
  for (const [shape, across, down, size, colour, angle] of ITEMS[bonusItemOf(stage)]) {
    painter.sprite(shape, x + across * scale, y + down * scale, size * scale, colour, 1, angle);
  }
}
