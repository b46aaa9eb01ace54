import type { Direction } from "../shared/mod.ts";
import { GHOST_KINDS, type GhostKind, GHOSTS } from "./ghost_table.ts";

/** Something that Waka eats. */
export type Pickup = "fruit" | "superFruit" | "soda";

/** The map characters that are neither walls nor ghosts. */
export const TILE = { empty: "0", fruit: "7", superFruit: "8", soda: "9", waka: "p", msWaka: "m" } as const;

/** Each wall character, and the two sides of its cell that its line joins. */
export const WALL_ARMS: Readonly<Record<string, readonly [Direction, Direction]>> = {
  "1": ["left", "right"],
  "2": ["up", "down"],
  "3": ["up", "left"],
  "4": ["up", "right"],
  "5": ["down", "left"],
  "6": ["down", "right"],
};

/** The kind of ghost that each ghost character starts. */
export const GHOST_TILES: Readonly<Record<string, GhostKind>> = Object.fromEntries(
  GHOST_KINDS.map((kind) => [GHOSTS[kind].tile, kind]),
);

/** All the ghost characters in one text. */
export const GHOST_CHARACTERS: string = Object.keys(GHOST_TILES).join("");

/** What lies on each pick-up character. */
export const PICKUP_TILES: Readonly<Record<string, Pickup>> = {
  [TILE.fruit]: "fruit",
  [TILE.superFruit]: "superFruit",
  [TILE.soda]: "soda",
};

/** Whether a map character is a wall. */
export function isWall(tile: string): boolean {
  return tile >= "1" && tile <= "6";
}
