import { type Brand, COLOUR } from "../../../engine/draw/mod.ts";

/** The cabinet's name and colours. */
export const MARATHON_BRAND: Brand = {
  lines: ["WAKA", "MARATHON"],
  colour: 0xffc233,
  shadow: 0xd81e3c,
  slogan: "HOW FAR CAN YOU GO?",
};

/** The colours of the pot and of the two choices. */
export const RUN_COLOUR = { pot: 0xffc233, hold: COLOUR.green, roll: 0xff6a8a } as const;

/** Neighbours differ in hue, and none is the white of a clear. */
const WALL_COLOURS = [0x16b8a6, 0xa855f7, 0xe08a1c, 0x48c840, 0xe844b4, 0x3c8cff, 0xb4c020, 0xe83c50];

/** The colour of a stage's walls. */
export function wallColourOf(stage: number): number {
  return WALL_COLOURS[(stage - 1) % WALL_COLOURS.length];
}
