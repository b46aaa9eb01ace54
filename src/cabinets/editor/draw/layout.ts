import { type Direction, stepY } from "../../../core/shared/mod.ts";
import { SCREEN } from "../../../engine/draw/mod.ts";
import type { Box } from "../../maze/mod.ts";
import { TOOLS } from "../tool_words.ts";
import { COMMAND_ICONS } from "./icons.ts";

/** A place in the two toolbars of icons: 0 for the tools on the left or 1 for the commands, then the row. */
export type Slot = readonly [toolbar: number, row: number];

/** How many icons each toolbar holds. They share its height, so a new ghost's tool always fits. */
export const TOOLBAR_ROWS = [TOOLS.length, Object.keys(COMMAND_ICONS).length] as const;

const TOOLBAR_WIDTH = 48;

/** The window onto the grid, between the toolbars. */
export const WINDOW: Box = {
  x: TOOLBAR_WIDTH + 4,
  y: 26,
  width: SCREEN.width - 2 * (TOOLBAR_WIDTH + 4),
  height: 480,
};

/** Where a slot lies. */
export function slotBox([toolbar, row]: Slot): Box {
  const height = WINDOW.height / TOOLBAR_ROWS[toolbar];
  const x = toolbar * (SCREEN.width - TOOLBAR_WIDTH);
  return { x, y: WINDOW.y + row * height, width: TOOLBAR_WIDTH, height };
}

/** The slot that a push of the stick leads to. Sideways, it is the one level with this in the other toolbar. */
export function nextSlot([toolbar, row]: Slot, dir: Direction): Slot {
  const rows = TOOLBAR_ROWS[toolbar];
  if (stepY(dir) !== 0) return [toolbar, (row + stepY(dir) + rows) % rows];
  return [1 - toolbar, Math.floor((row + 0.5) / rows * TOOLBAR_ROWS[1 - toolbar])];
}

/** Whether a point lies in a box. */
export function isInside(box: Box, x: number, y: number): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

/** The slot under a point, if any. */
export function slotAt(x: number, y: number): Slot | null {
  const toolbar = x < WINDOW.x ? 0 : 1;
  const row = Math.floor((y - WINDOW.y) * TOOLBAR_ROWS[toolbar] / WINDOW.height);
  if (row < 0 || row >= TOOLBAR_ROWS[toolbar]) return null;
  return isInside(slotBox([toolbar, row]), x, y) ? [toolbar, row] : null;
}
