import type { GhostKind } from "../../core/waka/tiles.ts";

/** The screens' colours, as 0xRRGGBB. */
export const COLOUR = {
  black: 0x000000,
  white: 0xffffff,
  grey: 0xa9add0,
  dim: 0x585c94,
  panel: 0x090920,
  wall: 0x2f55ff,
  thinWall: 0x5a86ff,
  waka: 0xffd826,
  fruit: 0xffe2c4,
  frightened: 0x4a48f0,
  red: 0xff4040,
  pink: 0xff8ad8,
  orange: 0xffa238,
  cyan: 0x55e4ff,
  green: 0x5cf07a,
} as const;

/** Each kind of ghost's colour. */
export const GHOST_COLOUR: Readonly<Record<GhostKind, number>> = {
  chaser: COLOUR.red,
  ambusher: COLOUR.pink,
  ignorant: COLOUR.orange,
  whim: COLOUR.cyan,
  plain: COLOUR.green,
};
