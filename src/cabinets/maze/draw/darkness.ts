import type { Position } from "../../../core/waka/mod.ts";
import { COLOUR, type Painter } from "../../../engine/draw/mod.ts";
import type { Board } from "./board.ts";

const STRIP_PX = 4;
/** Each ring's share of the sight, and how much it dims what lies outside. A trace is left, so that the last dots can be found. */
const RINGS = [{ share: 0.8, alpha: 0.25 }, { share: 0.9, alpha: 0.35 }, { share: 1, alpha: 0.6 }];

/** Dims a board beyond a circle, in strips. `centre` and `sightPx` are in the maze's own pixels. */
export function paintDarkness(painter: Painter, board: Board, centre: Position, sightPx: number): void {
  const { x, y } = board.place(centre);
  const right = board.x + board.width;
  for (const { share, alpha } of RINGS) {
    const radius = share * sightPx * board.scale;
    for (let top = board.y; top < board.y + board.height; top += STRIP_PX) {
      const half = Math.sqrt(Math.max(0, radius ** 2 - (top + STRIP_PX / 2 - y) ** 2));
      painter.rect(board.x, top, Math.max(0, x - half - board.x), STRIP_PX, COLOUR.black, alpha);
      painter.rect(x + half, top, Math.max(0, right - x - half), STRIP_PX, COLOUR.black, alpha);
    }
  }
}
