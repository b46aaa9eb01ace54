import { type Brush, drawPath, fillCircle, fillRect, INK } from "../../engine/draw/mod.ts";

/** A small maze. */
export function mazeFigure(brush: Brush): void {
  fillRect(brush, INK.black, -10.5, -10.5, 21, 21, 2);
  drawPath(brush, INK.cyan, "M-2-9H-9V9H-2M3 9H9V-9H3V-4M-4 4V-4H-1M-9 0H-4M0 4H4V0H9", 1.6);
  fillCircle(brush, INK.yellow, 0, 0, 1.3);
}
