import type { Brush } from "./brush.ts";
import type { Painter } from "./painter.ts";
import { INK } from "./palette.ts";

/** Half of each face's pips: the others are opposite these, and an odd face has one in the middle. */
const PIP_PAIRS = [[1, -1], [1, 1], [1, 0]];

/** Paints a die's face, centred on a point. Face 0 has no pips. */
export function paintDie(
  painter: Painter,
  face: number,
  x: number,
  y: number,
  size: number,
  angle = 0,
): void {
  const cos = 0.26 * size * Math.cos(angle);
  const sin = 0.26 * size * Math.sin(angle);
  const pip = (across: number, down: number): void => {
    const pipX = x + across * cos - down * sin;
    painter.sprite("disc", pipX, y + across * sin + down * cos, 0.2 * size, 0x03140f);
  };
  painter.sprite("tile", x, y + size / 16, size, 0xb07aa4, 1, angle);
  painter.sprite("tile", x, y, size, 0xfff8ec, 1, angle);
  if (face === 1) painter.sprite("disc", x, y, 0.32 * size, 0xd90d33);
  else if (face % 2) pip(0, 0);
  for (const [across, down] of PIP_PAIRS.slice(0, face >> 1)) {
    pip(across, down);
    pip(-across, -down);
  }
}

/** A die that shows five. */
export function dieFigure(brush: Brush): void {
  brush.outlined(INK.cream, "M-6-8H6L8-6V6L6 8H-6L-8 6V-6z");
  brush.path(INK.night, "M-4-4h.01M4-4h.01M0 0h.01M-4 4h.01M4 4h.01", 3.2);
}
