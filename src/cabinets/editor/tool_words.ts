import { isSolid, type Tool, TOOL_TILES } from "../../core/editor/mod.ts";
import { byGhostKind, GHOSTS } from "../../core/waka/mod.ts";

/** Each tool's label in the toolbar, its name, and what it does. */
export const TOOL_WORDS: Readonly<Record<Tool, readonly [label: string, name: string, help: string]>> = {
  wall: ["WALL", "Wall", "corners pick themselves."],
  erase: ["ERASE", "Eraser", "leaves bare floor. So does the right mouse button."],
  fruit: ["FRUIT", "Fruit", "Waka must eat it all to win."],
  superFruit: ["SUPER", "SuperFruit", "frightens the ghosts."],
  soda: ["CAN", "Can", "frightens and hides the ghosts."],
  waka: ["WAKA", "Waka", "where he starts."],
  msWaka: ["MS.", "Ms. Waka", "where player two starts."],
  ...byGhostKind((kind) => [GHOSTS[kind].tool[0], GHOSTS[kind].name, GHOSTS[kind].tool[1]] as const),
};

/** Every tool, in the toolbar's order. */
export const TOOLS = Object.keys(TOOL_TILES) as readonly Tool[];

/** What a map character is called. */
export function tileName(tile: string): string {
  const tool = isSolid(tile) ? "wall" : TOOLS.find((tool) => TOOL_TILES[tool] === tile)!;
  return tool === "erase" ? "Empty" : TOOL_WORDS[tool][1];
}
