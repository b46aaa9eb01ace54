import { type Brush, INK } from "../../engine/draw/mod.ts";

/** A pig's face. */
export function pigFigure(brush: Brush): void {
  brush.outlined("#f0509f", "M-9-2L-10-11L-2-8zM9-2L10-11L2-8z");
  brush.outlined("#ffa3d4", "M-10 1A10 9 0 1 1 10 1A10 9 0 1 1-10 1z");
  brush.rect("#f0509f", -4.5, 0.6, 9, 6, 3);
  brush.path(INK.night, "M-1.7 3v1.2M1.7 3v1.2M-4.2-3v1M4.2-3v1", 1.7);
}
