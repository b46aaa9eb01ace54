import { type Game, PHASE_TICKS } from "../game.ts";
import { CELL_PX, type Position } from "../grid.ts";
import type { Level } from "../level.ts";

/** Pixels to add to each actor's position when drawing it. */
export interface Offsets {
  readonly players: readonly Position[];
  readonly ghosts: readonly Position[];
}

/** What a client draws of a maze game. */
export interface MazeFrame<State extends Game = Game> {
  /** The same object until the maze is changed. */
  readonly level: Level;
  /** It shows a death or a result only when that is certain. Ignore its `events`. */
  readonly game: State;
  readonly offsets: Offsets;
}

/** The share of an offset that is left after a tick: a correction is nine tenths done in 130 ms. */
const KEPT_PER_TICK = 0.75;
const UNSEEN_PX = 0.25;
/** No rollback parts two guesses further than this. A longer jump is a reset, and is not glided. */
const MAX_GLIDE_PX = 8 * CELL_PX;
const NONE: Position = { x: 0, y: 0 };

function noOffsets({ players, ghosts }: Game): Offsets {
  return { players: players.map(() => NONE), ghosts: ghosts.map(() => NONE) };
}

/** The shorter way between two coordinates, which may be through a tunnel. */
function gapPx(level: Level, from: number, to: number, cells: number): number {
  const spanPx = cells * CELL_PX;
  return from - to - (level.settings.tunnels ? Math.round((from - to) / spanPx) * spanPx : 0);
}

function glide(level: Level, offset: Position, was: Position, is: Position): Position {
  const x = (offset.x + gapPx(level, was.x, is.x, level.width)) * KEPT_PER_TICK;
  const y = (offset.y + gapPx(level, was.y, is.y, level.height)) * KEPT_PER_TICK;
  const sizePx = Math.abs(x) + Math.abs(y);
  return sizePx < UNSEEN_PX || sizePx > MAX_GLIDE_PX ? NONE : { x, y };
}

/** Glides actors to their corrected places, and speeds up a death that was shown late so that none of it is cut. */
export class MazeSmoother<State extends Game = Game> {
  #shown: State;
  #offsets: Offsets;
  /** How old the current death was when it was first shown. */
  #deathLagTicks = 0;

  constructor(private readonly level: Level, first: State) {
    this.#shown = first;
    this.#offsets = noOffsets(first);
  }

  /** What to draw. */
  get frame(): MazeFrame<State> {
    let game = this.#shown;
    if (game.phase === "caught" && this.#deathLagTicks > 0) {
      const share = Math.max(0, game.phaseAge - this.#deathLagTicks) /
        (PHASE_TICKS.caught - this.#deathLagTicks);
      game = { ...game, phaseAge: Math.floor(share * PHASE_TICKS.caught) };
    }
    return { level: this.level, game, offsets: this.#offsets };
  }

  /** Moves on to `shown`. The state shown before has turned out to be `corrected`. */
  update(shown: State, corrected: State): void {
    const was = this.#shown;
    const next = (actors: keyof Offsets): Position[] =>
      this.#offsets[actors].map((offset, i) =>
        glide(this.level, offset, was[actors][i], corrected[actors][i])
      );
    this.#shown = shown;
    this.#offsets = shown.phase === "ready"
      ? noOffsets(was)
      : { players: next("players"), ghosts: next("ghosts") };
    if (was.phase !== "caught") this.#deathLagTicks = shown.phaseAge;
  }
}
