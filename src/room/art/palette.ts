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
