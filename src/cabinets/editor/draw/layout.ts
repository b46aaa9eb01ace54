import { SCREEN } from "../../../engine/draw/mod.ts";
import type { Box } from "../../maze/mod.ts";

/** A place in the two racks of icons: 0 for the tools on the left or 1 for the commands, then the row. */
export type Slot = readonly [toolbar: number, row: number];

/** How many icons a rack holds. */
export const TOOLBAR_ROWS = 12;

const SLOT = { width: 48, height: 40 };

/** The window onto the grid, between the racks. */
export const WINDOW: Box = {
  x: SLOT.width + 4,
  y: 26,
  width: SCREEN.width - 2 * (SLOT.width + 4),
  height: TOOLBAR_ROWS * SLOT.height,
};

/** Where a slot lies. */
export function slotBox([toolbar, row]: Slot): Box {
  return { x: toolbar * (SCREEN.width - SLOT.width), y: WINDOW.y + row * SLOT.height, ...SLOT };
}

/** Whether a point lies in a box. */
export function isInside(box: Box, x: number, y: number): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

/** The slot under a point, if any. */
export function slotAt(x: number, y: number): Slot | null {
  const slot = [x < WINDOW.x ? 0 : 1, Math.floor((y - WINDOW.y) / SLOT.height)] as const;
  return slot[1] >= 0 && slot[1] < TOOLBAR_ROWS && isInside(slotBox(slot), x, y) ? slot : null;
}
