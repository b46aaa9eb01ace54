import { clamp, TICKS_PER_SECOND } from "../../../core/shared/mod.ts";
import {
  CELL_PX,
  type Game,
  type GameEvent,
  isFrightened,
  type Level,
  PHASE_TICKS,
  pickupAt,
  type Position,
  stepRound,
  targetOf,
  toCentre,
} from "../../../core/waka/mod.ts";
import { COLOUR, MIDDLE, type Painter, SCREEN } from "../../../engine/draw/mod.ts";
import type { Button } from "../../../engine/scenes/mod.ts";
import {
  type ActorPosition,
  isMouthOpen,
  paintDeath,
  paintEyes,
  paintFrightened,
  paintGhost,
  paintPickup,
  paintWaka,
} from "./actors.ts";
import { Board, type Box } from "./board.ts";
import { paintDarkness } from "./darkness.ts";
import { between } from "./motion.ts";

const WHOLE_SCREEN: Box = { x: 0, y: 0, ...SCREEN };
const BETWEEN_SCORE_AND_LIVES: Box = { x: 6, y: 52, width: SCREEN.width - 12, height: SCREEN.height - 90 };
const BLINK_TICKS = 2 * TICKS_PER_SECOND;
// Two blinks a second, under the three at which flashing becomes a hazard.
const HALF_BLINK_TICKS = 15;
const FLOAT_TICKS = 50;
const GHOSTS_LINGER_TICKS = 14;
const NUDGE_PX = 4;

/** Whether the maze is the screen's size, and leaves the rows of the score and the lives empty. */
function isStandard({ rows, width, height }: Level): boolean {
  const fillsScreen = width * CELL_PX === SCREEN.width && height * CELL_PX === SCREEN.height;
  return fillsScreen && [...rows.slice(0, 3), ...rows.slice(-2)].every((row) => /^0+$/.test(row));
}

/** The row near the middle where a short word hides the least. */
function emptiestRow({ rows, width, height }: Level): number {
  const cost = (row: number): number => {
    const covered = [...rows[row].slice(Math.max(0, width / 2 - 3), width / 2 + 3)];
    const hidden = covered.reduce((sum, tile) => sum + (tile === "0" ? 0 : tile < "a" ? 1 : 20), 0);
    return hidden + (8 * Math.abs(row - height / 2)) / height;
  };
  return rows.reduce((best, _, row) => cost(row) < cost(best) ? row : best, 0);
}

/** Where each ghost is drawn until it moves. A ghost is wider than a cell, so neighbours stand a little apart. */
function startingPlaces({ ghosts }: Level): Position[] {
  const taken = new Set(ghosts.map(({ cell }) => `${cell}`));
  const count = (column: number, row: number): number => Number(taken.has(`${column},${row}`));
  return ghosts.map(({ cell: [column, row] }) => ({
    x: toCentre(column) + NUDGE_PX * (count(column - 1, row) - count(column + 1, row)),
    y: toCentre(row) + NUDGE_PX * (count(column, row - 1) - count(column, row + 1)),
  }));
}

/** Paints the maze of one level with everything in it. */
export class MazeView {
  /** Whether lines run from the ghosts to their targets. */
  debug = false;
  /** Whether time runs faster than in play. Ghosts then stay pale, as their blink would become a flicker. */
  hurried = false;
  /** The seat whose player is pointed out, if any. */
  marked: number | null = null;
  /** Whether all shows even in a level that limits sight. */
  lit = false;
  /** The ghost from which the maze is seen, and how many cells far. Beyond that, only the walls show. */
  viewer: { readonly ghost: number; readonly sightCells: number } | null = null;
  /** The walls' colour, if it is not the usual blue. */
  wallColour?: number;
  /** The key of the walls' layer, which changes with their colour. */
  #walls: { readonly colour?: number } = {};
  readonly #board: Board;
  readonly #readyY: number;
  readonly #starts: readonly Position[];
  #floating: (Position & { readonly points: number; readonly tick: number })[] = [];

  /** The maze is fitted into `box`, which by default is as much of the screen as it can have. */
  constructor(readonly level: Level, box = isStandard(level) ? WHOLE_SCREEN : BETWEEN_SCORE_AND_LIVES) {
    this.#board = new Board(level.rows, box);
    this.#starts = startingPlaces(level);
    this.#readyY = this.#board.rowY(emptiestRow(level));
  }

  /** Notes a tick's events, so that points float up where a ghost or a bonus item was eaten. */
  notice(game: Game, events: readonly GameEvent[] = game.events): void {
    for (const event of events) {
      if (event.type !== "ateGhost" && event.type !== "ateBonus") continue;
      const { x, y } = event.type === "ateGhost" ? game.ghosts[event.ghost] : game.players[0];
      const recent = this.#floating.filter(({ tick }) => tick <= game.tick && game.tick - tick < FLOAT_TICKS);
      this.#floating = [...recent, { x, y, points: event.points, tick: game.tick }];
    }
  }

  /** A state for drawing, `share` of a tick on, where the next tick's keys are not known. */
  ahead<State extends Game>(game: State, share: number): State {
    return between(this.level, game, stepRound(this.level, game, []), share);
  }

  /** Paints a state, with `paintFloor` under the actors. The score and the lives go on afterwards. */
  paint(painter: Painter, game: Game, paintFloor?: (board: Board) => void): void {
    const { sink } = painter;
    const board = this.#board;
    if (this.#walls.colour !== this.wallColour) this.#walls = { colour: this.wallColour };
    if (sink) sink.begin(board, this.wallColour ?? COLOUR.wall);
    else painter.layer(this.#walls, () => board.paintWalls(painter, this.wallColour));
    // What a viewer sees of the pick-ups changes as they move.
    (sink ?? painter).layer(this.viewer ? {} : game.eaten, () => this.#paintPickups(painter, game));
    const sightPx = this.#sightPx(game);
    if (sink) sink.darken(board.place(this.#eye(game)), sightPx * board.scale);
    else if (sightPx < Infinity) paintDarkness(painter, board, this.#eye(game), sightPx);
    paintFloor?.(board);
    const ghostsGone = game.phase === "caught"
      ? game.phaseAge >= GHOSTS_LINGER_TICKS
      : game.run && game.fruitLeft === 0;
    if (!ghostsGone) this.#paintGhosts(painter, game);
    this.#paintPlayers(painter, game);
    if (sink) sink.end();
    else if (this.level.settings.tunnels) this.#maskTunnels(painter);
    if (this.debug) this.#paintTargets(painter, game);
    this.#paintPoints(painter, game);
    if (game.phase !== "ready") return;
    painter.rect(MIDDLE - 46, this.#readyY - 10, 92, 20, COLOUR.black);
    painter.text("READY", MIDDLE, this.#readyY, { colour: COLOUR.waka });
  }

  /** Whether a place is within sight. */
  shows(game: Game, { x, y }: Position): boolean {
    const eye = this.#eye(game);
    return Math.hypot(x - eye.x, y - eye.y) <= this.#sightPx(game);
  }

  #eye(game: Game): Position {
    return this.viewer ? game.ghosts[this.viewer.ghost] : game.players[0];
  }

  /** How far the player sees. Darkness closes in during READY, and lifts when play stops. */
  #sightPx({ phase, phaseAge }: Game): number {
    const cells = this.viewer?.sightCells ?? this.level.rules?.sightCells;
    if (cells === undefined || this.lit || (phase !== "playing" && phase !== "ready")) return Infinity;
    const open = phase === "ready" ? 1 - phaseAge / PHASE_TICKS.ready : 0;
    return CELL_PX * (cells + open * this.level.height);
  }

  #paintPickups(painter: Painter, game: Game): void {
    const { level } = this;
    const board = this.#board;
    for (let index = 0; index < level.pickups.length; index++) {
      const pickup = pickupAt(level, game, index);
      if (pickup === null) continue;
      const column = index % level.width;
      const row = Math.floor(index / level.width);
      if (this.viewer && !this.shows(game, { x: toCentre(column), y: toCentre(row) })) continue;
      const x = board.columnX(column);
      const y = board.rowY(row);
      if (painter.sink) painter.sink.pickup(pickup, x, y);
      else paintPickup(painter, pickup, x, y, board.scale);
    }
  }

  #paintPlayers(painter: Painter, game: Game): void {
    const open = game.phase !== "playing" || isMouthOpen(game.tick);
    game.players.forEach((player, seat) => {
      if (!this.shows(game, player)) return;
      const at = this.#board.place(player);
      const dying = game.phase === "caught" && isCaught(game, player);
      const death = dying ? game.phaseAge / PHASE_TICKS.caught : 0;
      if (painter.sink) painter.sink.waka(seat, at, player.dir, open, death);
      else if (dying) paintDeath(painter, at, player.dir, death);
      else paintWaka(painter, at, seat, player.dir, open);
      if (seat === this.marked) paintMark(painter, at);
    });
  }

  #paintGhosts(painter: Painter, game: Game): void {
    const { frightTicks, invisibleTicks, tick } = game;
    const pale = frightTicks <= BLINK_TICKS &&
      (this.hurried || Math.ceil(frightTicks / HALF_BLINK_TICKS) % 2 === 0);
    const alpha = 1 - invisibleTicks / TICKS_PER_SECOND;
    game.ghosts.forEach((ghost, index) => {
      if (!(ghost.present || game.timers) || !this.shows(game, ghost)) return;
      const at = this.#board.place(ghost.dir === null ? this.#starts[index] : ghost);
      const look = !ghost.present
        ? "eyes"
        : !isFrightened(game, index)
        ? "hunting"
        : pale
        ? "pale"
        : "frightened";
      if (painter.sink) painter.sink.ghost(index, at, ghost.dir, ghost.kind, look, alpha);
      else if (look === "eyes") paintEyes(painter, at, ghost.dir);
      else if (look === "hunting") paintGhost(painter, at, ghost.kind, ghost.dir, tick);
      else if (alpha > 0) paintFrightened(painter, at, tick, pale, alpha);
      if ((this.viewer ?? game.haunt)?.ghost === index) paintMark(painter, at);
    });
  }

  /** Hides what sticks out of the grid, so that actors slide out of sight into a tunnel. */
  #maskTunnels(painter: Painter): void {
    const { x, y, width, height } = this.#board;
    const depth = 2 * CELL_PX * Math.max(1, this.#board.scale);
    painter.rect(x - depth, y, depth, height, COLOUR.black);
    painter.rect(x + width, y, depth, height, COLOUR.black);
    painter.rect(x, y - depth, width, depth, COLOUR.black);
    painter.rect(x, y + height, width, depth, COLOUR.black);
  }

  #paintTargets(painter: Painter, game: Game): void {
    game.ghosts.forEach((ghost, index) => {
      const target = targetOf(this.level, game, index);
      if (target === null || !this.shows(game, ghost)) return;
      const from = this.#board.place(ghost);
      const x = this.#board.columnX(target[0]);
      const y = this.#board.rowY(target[1]);
      painter.line(from.x, from.y, x, y, COLOUR.white);
      painter.sprite("ring", x, y, 8, COLOUR.white);
    });
  }

  #paintPoints(painter: Painter, game: Game): void {
    for (const floating of this.#floating) {
      const age = (game.tick - floating.tick) / FLOAT_TICKS;
      if (age < 0 || age >= 1 || (this.viewer && !this.shows(game, floating))) continue;
      const at = this.#board.place(floating);
      const text = `${floating.points}`;
      const alpha = 1 - age ** 4;
      // Waka stands where the ghost was, so the points start above him, on black.
      const x = clamp(at.x, 28, SCREEN.width - 28);
      const y = at.y - 12 * at.scale - 8 - 20 * age;
      painter.rect(x - 6 * text.length - 2, y - 8, 12 * text.length + 4, 16, COLOUR.black, alpha);
      painter.text(text, x, y, { size: 12, colour: COLOUR.cyan, alpha });
    }
  }
}

function paintMark(painter: Painter, { x, y, scale }: ActorPosition): void {
  painter.sprite("ring", x, y, 36 * scale, COLOUR.white, 0.9);
  painter.sprite("arrow", x, y - 24 * scale, 12 * scale, COLOUR.white, 1, Math.PI / 2);
}

function isCaught({ ghosts }: Game, player: Position): boolean {
  return ghosts.some(({ x, y, present }) =>
    present && Math.hypot(x - player.x, y - player.y) < 1.5 * CELL_PX
  );
}

/** Switches a view's DEBUG lines on and off. */
export function debugButton(view: { debug: boolean }): Button {
  return { keys: [" "], pad: "X", panelButton: 1, label: "Debug", press: () => view.debug = !view.debug };
}
