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

/** The colours that neon, paint and print share. */
export const INK = {
  yellow: "#ffd91f",
  orange: "#ff8a1f",
  red: "#ff2f45",
  pink: "#ff7ac8",
  magenta: "#ff2bb0",
  violet: "#8a3dff",
  blue: "#2450ff",
  cyan: "#22e4ff",
  green: "#3df07a",
  white: "#ffffff",
  cream: "#fff1d0",
  steel: "#9a9cc0",
  slate: "#34305c",
  night: "#120a30",
  black: "#07040f",
} as const;
