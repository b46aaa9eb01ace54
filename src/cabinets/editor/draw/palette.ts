import { clamp } from "../../../core/shared/mod.ts";
import { COLOUR, type Painter, SCREEN } from "../../../engine/draw/mod.ts";
import type { Box } from "../../maze/mod.ts";
import { TOOLBAR_ROWS } from "./layout.ts";
import { type IconButton, paintIconButton } from "./toolbars.ts";

/** How the page of large icons is divided. It fills the screen. */
export const PALETTE = { columns: 4, rows: Math.ceil((TOOLBAR_ROWS[0] + TOOLBAR_ROWS[1]) / 4) } as const;

const WIDTH = SCREEN.width / PALETTE.columns;
const HEIGHT = SCREEN.height / PALETTE.rows;
const SCALE = 2.25 * HEIGHT / 96;

/** Where the icon with this number lies, in reading order. */
export function paletteBox(index: number): Box {
  const x = (index % PALETTE.columns) * WIDTH;
  return { x, y: Math.floor(index / PALETTE.columns) * HEIGHT, width: WIDTH, height: HEIGHT };
}

/** The number of the icon that is nearest to a point. */
export function paletteIndexAt(x: number, y: number): number {
  const row = clamp(Math.floor(y / HEIGHT), 0, PALETTE.rows - 1);
  return row * PALETTE.columns + clamp(Math.floor(x / WIDTH), 0, PALETTE.columns - 1);
}

/** Paints the icons large, with a frame round the one that the stick is on. */
export function paintPalette(painter: Painter, buttons: readonly IconButton[], focus: number): void {
  buttons.forEach((button, index) => paintIconButton(painter, button, paletteBox(index), SCALE));
  const { x, y, width, height } = paletteBox(focus);
  painter.frame(x, y, width, height, COLOUR.waka);
}
