import { type Direction, stepX, stepY, TICKS_PER_SECOND } from "../../../core/shared/mod.ts";
import { GHOSTS, isFrightened, isHurrying, type RunGame } from "../../../core/waka/mod.ts";
import { COLOUR, type Painter } from "../../../engine/draw/mod.ts";
import type { ActorPosition, Board, MazeView } from "../../maze/mod.ts";
import { paintBonusItem } from "./bonus_items.ts";

/** How long a bonus item shrinks before it goes, and an eaten ghost grows before it is back. */
const CHANGE_TICKS = 2 * TICKS_PER_SECOND;

/** Paints the fading discs that a fast ghost leaves behind it. */
function paintTrail(painter: Painter, { x, y }: ActorPosition, dir: Direction, colour: number): void {
  for (let step = 1; step <= 3; step++) {
    const back = 6 + 6 * step;
    painter.sprite(
      "disc",
      x - back * stepX(dir),
      y - back * stepY(dir),
      20 - 4 * step,
      colour,
      0.7 - 0.17 * step,
    );
  }
}

/** Paints a no-entry sign behind Waka. */
function paintNoEntry(painter: Painter, { x, y }: ActorPosition, dir: Direction): void {
  const signX = x - 20 * stepX(dir);
  const signY = y - 20 * stepY(dir);
  painter.sprite("disc", signX, signY, 14, COLOUR.red);
  painter.sprite("bar", signX, signY, 10, COLOUR.white);
}

/** Paints a body that grows round eyes that wait at home, as a warning that the ghost is about to hunt. */
function paintReturn(
  painter: Painter,
  at: ActorPosition,
  colour: number,
  game: RunGame,
  index: number,
): void {
  const { waitsUntil } = game.timers.ghosts[index];
  if (waitsUntil === null) return;
  const grown = Math.max(0, 1 - (waitsUntil - game.timers.clock) / CHANGE_TICKS);
  painter.sprite("disc", at.x, at.y, 12 + 14 * grown, colour, 0.2 + 0.6 * grown);
}

function paintGhostMarks(painter: Painter, view: MazeView, board: Board, game: RunGame): void {
  const { twist } = game.run;
  game.ghosts.forEach((ghost, index) => {
    if (!view.shows(game, ghost)) return;
    const at = board.place(ghost);
    const { colour } = GHOSTS[ghost.kind];
    if (!ghost.present) return paintReturn(painter, at, colour, game, index);
    if (isFrightened(game, index)) return;
    const fast = twist === "quickGhosts" || isHurrying(view.level, game, index);
    if (fast && ghost.dir !== null) paintTrail(painter, at, ghost.dir, colour);
    if (twist === "noRest") painter.sprite("burst", at.x, at.y, 42, COLOUR.red);
    if (twist === "fifthGhost" && ghost.kind === "plain") painter.sprite("ring", at.x, at.y, 36, colour);
  });
}

/** Paints what lies under the actors: the bonus item, and the marks of the twist, of a hurry and of a freeze. */
export function paintMarks(painter: Painter, view: MazeView, board: Board, game: RunGame): void {
  const { run, timers, phase, players: [waka] } = game;
  if (phase !== "playing" && phase !== "ready") return;
  if (run.bonusUntil !== null) {
    const [column, row] = view.level.starts[0];
    const scale = Math.min(1, 0.4 + 0.6 * (run.bonusUntil - timers.clock) / CHANGE_TICKS);
    const paint = () => paintBonusItem(painter, run.stage, board.columnX(column), board.rowY(row), scale);
    if (painter.sink) painter.sink.stand(board.rowY(row), paint);
    else paint();
  }
  paintGhostMarks(painter, view, board, game);
  const at = board.place(waka);
  if (run.twist === "oneWay") paintNoEntry(painter, at, waka.dir);
  if (timers.freezeTicks > 0) painter.sprite("burst", at.x, at.y, 56, COLOUR.cyan);
}
