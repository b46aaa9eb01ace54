import { type Brush, INK } from "../../engine/draw/mod.ts";

/** A small maze. */
export function mazeFigure(brush: Brush): void {
  brush.rect(INK.black, -10.5, -10.5, 21, 21, 2);
  brush.path(INK.cyan, "M-2-9H-9V9H-2M3 9H9V-9H3V-4M-4 4V-4H-1M-9 0H-4M0 4H4V0H9", 1.6);
  brush.circle(INK.yellow, 0, 0, 1.3);
}
