import { COLOUR, type Painter } from "../../../engine/draw/mod.ts";
import type { Box } from "../../maze/mod.ts";
import type { Icon } from "./icons.ts";
import { type Slot, slotBox } from "./layout.ts";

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
