import { type GhostKind, GHOSTS } from "../../../core/waka/mod.ts";
import { type Brush, type Figure, INK } from "../../../engine/draw/mod.ts";

/** A ghost for signs and posters, looking left. */
export function ghostFigure(kind: GhostKind): Figure {
  return (brush) => {
    const { colour, outline } = GHOSTS[kind].poster;
    const { expression } = GHOSTS[kind];
    brush.outlined(colour, outline);
    for (const x of [-3.4, 3.4]) {
      brush.rect(INK.white, x - 2.4, -4, 4.8, 6, 2.4);
      brush.circle(INK.night, x - 0.9, -0.4, 1.4);
      if (expression === "sleepy") brush.rect("#b8520a", x - 2.6, -4.1, 5.2, 3.2, 1);
    }
    if (expression === "angry") brush.path(INK.night, "M-6-5.2L-1.5-3.4M6-5.2L1.5-3.4", 1.1);
  };
}

/** Waka for signs and posters, facing right. */
export function wakaFigure(brush: Brush): void {
  brush.outlined(INK.yellow, "M-1 0L8.2-5.7A10 10 0 1 0 8.2 5.7z");
  brush.path("#fff8c0", "M-7.6-2A8 8 0 0 1-4-6.8", 1.1);
  brush.circle(INK.night, 0.5, -5.4, 1.4);
}

/** Waka with a bow. */
export function msWakaFigure(brush: Brush): void {
  wakaFigure(brush);
  brush.outlined(INK.magenta, "M-6-8L-12-8L-9-2zM-6-8L-5-14L0-10z");
  brush.circle(INK.pink, -6, -8, 1.7);
}
