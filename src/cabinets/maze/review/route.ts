import { stepX, stepY } from "../../../core/shared/mod.ts";
import { CELL_PX, type Game, type Position, type WakaPlayer } from "../../../core/waka/mod.ts";
import { COLOUR, type Painter } from "../../../engine/draw/mod.ts";
import type { Board } from "../draw/board.ts";

const ARROW_TICKS = 24;
const DOT_TICKS = 5;
/** An escape keeps to the right of a corridor's middle and a trail to the left, so that neither hides a way. */
const LANE_PX = 2.5;

/** The point some pixels to a player's right. */
function beside({ x, y, dir }: WakaPlayer, px: number): Position {
  return { x: x - px * stepY(dir), y: y + px * stepX(dir) };
}

/** Paints an escape as a green line with arrows, which ends in a ring. */
export function paintEscape(painter: Painter, board: Board, states: readonly Game[], seat: number): void {
  const points = states.slice(1).map(({ players: { [seat]: player } }) => ({
    ...board.place(beside(player, LANE_PX)),
    angle: Math.atan2(stepY(player.dir), stepX(player.dir)),
  }));
  points.forEach(({ x, y, scale, angle }, at) => {
    const from = points[Math.max(0, at - 1)];
    // A longer stride went through a tunnel.
    if (Math.hypot(x - from.x, y - from.y) < CELL_PX * board.scale) {
      painter.line(from.x, from.y, x, y, COLOUR.green, 3 * scale);
    }
    if (at === points.length - 1) painter.sprite("ring", x, y, 16 * scale, COLOUR.green);
    else if ((at + 1) % ARROW_TICKS === 0) painter.sprite("arrow", x, y, 12 * scale, COLOUR.green, 1, angle);
  });
}

/** Paints the way that a player went as a row of red dots. */
export function paintTrail(painter: Painter, board: Board, states: readonly Game[], seat: number): void {
  for (const { tick, players } of states) {
    const { x, y, scale } = board.place(beside(players[seat], -LANE_PX));
    if (tick % DOT_TICKS === 0) painter.sprite("disc", x, y, 4 * scale, COLOUR.red);
  }
}

/** Paints a red cross on the place of a catch. */
export function paintCross(painter: Painter, board: Board, caught: Game, seat: number): void {
  const { x, y, scale } = board.place(caught.players[seat]);
  const arm = 7 * scale;
  painter.line(x - arm, y - arm, x + arm, y + arm, COLOUR.red, 3 * scale);
  painter.line(x - arm, y + arm, x + arm, y - arm, COLOUR.red, 3 * scale);
}

/** Paints a ring round one of two players. A lone one needs no pointing out. */
export function paintRing(painter: Painter, board: Board, { players }: Game, seat: number): void {
  if (players.length === 1) return;
  const { x, y, scale } = board.place(players[seat]);
  painter.sprite("ring", x, y, 36 * scale, COLOUR.white);
}
