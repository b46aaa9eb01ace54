import { type Direction, stepY } from "../../../core/shared/mod.ts";
import { COLOUR, type Painter, SCREEN } from "../../../engine/draw/mod.ts";
import type { Box } from "../../maze/mod.ts";
import { COMMAND_ICONS, type Icon, TOOL_ICONS } from "./icons.ts";

/** A place in the two toolbars of icons: 0 for the tools on the left or 1 for the commands, then the row. */
export type Slot = readonly [toolbar: number, row: number];

/** How many icons each toolbar holds. They share its height, so a new ghost's tool always fits. */
export const TOOLBAR_ROWS = [Object.keys(TOOL_ICONS).length, Object.keys(COMMAND_ICONS).length] as const;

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

/** One icon of a toolbar. */
export interface IconButton {
  /** Up to six letters. */
  readonly label: string;
  readonly icon: Icon;
  /** Whether it is the current tool, or a mode that is switched on. */
  readonly on?: boolean;
  /** Whether it has nothing to do now. */
  readonly disabled?: boolean;
}

const BUTTON_COLOUR = 0x12132e;
const FULL_SIZE_ROWS = 12;

/** Paints an icon and its label in a box, `scale` times as large as a toolbar has them. */
export function paintIconButton(painter: Painter, button: IconButton, box: Box, scale: number): void {
  const { label, icon, on, disabled } = button;
  const { x, y, width, height } = box;
  const colour = disabled ? 0x565a88 : COLOUR.white;
  const labelTop = y + height - 12 * scale;
  painter.rect(x + 1, y + 1, width - 2, height - 2, BUTTON_COLOUR);
  icon(painter, { x: x + width / 2, y: (y + 1 + labelTop) / 2, scale }, colour);
  // A frame and an inverted label mark what is on, so that colour alone does not.
  if (on) {
    painter.frame(x + 1, y + 1, width - 2, height - 2, COLOUR.green, 1.5 * scale);
    painter.rect(x + 1, labelTop, width - 2, 12 * scale - 1, COLOUR.green);
  }
  const labelColour = on ? COLOUR.black : disabled ? colour : COLOUR.grey;
  painter.text(label, x + width / 2, labelTop + 5 * scale, { size: 7 * scale, colour: labelColour });
}

/** Paints both toolbars, with a pointer at the slot that the stick or the mouse is on. */
export function paintToolbars(painter: Painter, toolbars: readonly IconButton[][], focus: Slot | null): void {
  toolbars.forEach((buttons, toolbar) => {
    const scale = Math.min(1, FULL_SIZE_ROWS / buttons.length);
    buttons.forEach((button, row) => paintIconButton(painter, button, slotBox([toolbar, row]), scale));
  });
  if (!focus) return;
  const { x, y, width, height } = slotBox(focus);
  const onLeft = focus[0] === 0;
  const arrowX = onLeft ? x + width + 8 : x - 8;
  painter.frame(x, y, width, height, COLOUR.waka);
  painter.sprite("arrow", arrowX, y + height / 2, 16, COLOUR.waka, 1, onLeft ? Math.PI : 0);
}
