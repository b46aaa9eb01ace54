import { type GhostKind, GHOSTS } from "../../../core/waka/mod.ts";
import { type Brush, drawPath, fillCircle, fillRect, INK, withTransform } from "../../../engine/draw/mod.ts";
import type { Mascot } from "../../../room/mod.ts";

function paintBody(brush: Brush, colour: string, outline: string): void {
  drawPath(brush, INK.black, outline, 1.6);
  // Part by part, as overlapping parts may wind in opposite ways.
  for (const part of outline.split(/(?=M)/)) drawPath(brush, colour, part);
}

function paintGhost(brush: Brush, kind: GhostKind): void {
  const { colour, outline } = GHOSTS[kind].poster;
  const { expression } = GHOSTS[kind];
  paintBody(brush, colour, outline);
  for (const x of [-3.4, 3.4]) {
    fillRect(brush, INK.white, x - 2.4, -4, 4.8, 6, 2.4);
    fillCircle(brush, INK.night, x - 0.9, -0.4, 1.4);
    if (expression === "sleepy") fillRect(brush, "#b8520a", x - 2.6, -4.1, 5.2, 3.2, 1);
  }
  if (expression === "angry") drawPath(brush, INK.night, "M-6-5.2L-1.5-3.4M6-5.2L1.5-3.4", 1.1);
}

function paintWaka(brush: Brush): void {
  paintBody(brush, INK.yellow, "M-1 0L8.2-5.7A10 10 0 1 0 8.2 5.7z");
  drawPath(brush, "#fff8c0", "M-7.6-2A8 8 0 0 1-4-6.8", 1.1);
  fillCircle(brush, INK.night, 0.5, -5.4, 1.4);
}

const OTHERS: Record<Exclude<Mascot, GhostKind>, (brush: Brush) => void> = {
  waka: paintWaka,
  msWaka(brush) {
    paintWaka(brush);
    paintBody(brush, INK.magenta, "M-6-8L-12-8L-9-2zM-6-8L-5-14L0-10z");
    fillCircle(brush, INK.pink, -6, -8, 1.7);
  },
  pig(brush) {
    paintBody(brush, "#f0509f", "M-9-2L-10-11L-2-8zM9-2L10-11L2-8z");
    paintBody(brush, "#ffa3d4", "M-10 1A10 9 0 1 1 10 1A10 9 0 1 1-10 1z");
    fillRect(brush, "#f0509f", -4.5, 0.6, 9, 6, 3);
    drawPath(brush, INK.night, "M-1.7 3v1.2M1.7 3v1.2M-4.2-3v1M4.2-3v1", 1.7);
  },
  die(brush) {
    paintBody(brush, INK.cream, "M-6-8H6L8-6V6L6 8H-6L-8 6V-6z");
    drawPath(brush, INK.night, "M-4-4h.01M4-4h.01M0 0h.01M-4 4h.01M4 4h.01", 3.2);
  },
  maze(brush) {
    fillRect(brush, INK.black, -10.5, -10.5, 21, 21, 2);
    drawPath(brush, INK.cyan, "M-2-9H-9V9H-2M3 9H9V-9H3V-4M-4 4V-4H-1M-9 0H-4M0 4H4V0H9", 1.6);
    fillCircle(brush, INK.yellow, 0, 0, 1.3);
  },
};

/** Paints a figure round a point. A negative `radius` mirrors it. Waka faces right, and ghosts look left. */
export function figure(
  brush: Brush,
  name: Mascot | GhostKind,
  x: number,
  y: number,
  radius: number,
  radians = 0,
): void {
  const paint = () =>
    name in GHOSTS ? paintGhost(brush, name as GhostKind) : OTHERS[name as keyof typeof OTHERS](brush);
  withTransform(brush, x, y, radius, paint, radians);
}
