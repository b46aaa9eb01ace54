import type { Game, Level } from "../../core/waka/mod.ts";
import type { SoundLoop } from "../../engine/audio/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { Painter } from "../../engine/draw/mod.ts";
import type { Dataset } from "../../engine/scenes/mod.ts";
import type { Board } from "./draw/board.ts";
import { paintHud, paintResult } from "./draw/hud.ts";
import { MazeView } from "./draw/maze_view.ts";
import { between } from "./draw/motion.ts";
import { datasetOf, scoreOf, speechOf, standingOf } from "./game_status.ts";
import { soundEvents, soundLoopOf } from "./sounds.ts";

/** What the coach adds to a maze. */
export interface MazeMarks {
  /** Paints under the actors. */
  paintFloor(board: Board): void;
  /** Whether a dark maze is shown whole. */
  readonly lit: boolean;
}

/** How the states of one kind of game look and sound, and what they are in words. */
export interface Presenter<State> {
  /** Whether lines run from the ghosts to their targets. */
  debug: boolean;
  /** Whether time runs faster than in play, so that nothing may blink. */
  hurried: boolean;
  /** Follows a tick of play: starts its effects, and sounds it if there is a `host`. */
  notice(state: State, host?: Pick<CabinetHost, "sound">): void;
  /** A state for drawing, `share` of the way from one to the next. */
  between(state: State, next: State, share: number): State;
  /** Paints a state in play, with the score to beat, and with `paintFloor` under the actors. */
  paint(painter: Painter, state: State, best?: number, paintFloor?: (board: Board) => void): void;
  /** Paints the maze alone, for the coach to write round. */
  paintMaze(painter: Painter, state: State, marks: MazeMarks): void;
  /** Paints a state that is over. The lower third stays free. */
  paintResult(painter: Painter, state: State): void;
  soundLoop(state: State): SoundLoop | null;
  score(state: State): number;
  dataset(state: State): Dataset;
  /** What a screen reader says in play, which changes only now and then. */
  speech(state: State): string;
  /** The exact score and lives, in words. */
  standing(state: State): string;
}

/** Presents a game in one maze. */
export class MazePresenter implements Presenter<Game> {
  debug = false;
  hurried = false;
  readonly paintResult = paintResult;
  readonly score = scoreOf;
  readonly dataset = datasetOf;
  readonly speech = speechOf;
  readonly standing = standingOf;
  readonly #view: MazeView;

  /** The `caption` stands beside the lives. */
  constructor(level: Level, private readonly caption = "") {
    this.#view = new MazeView(level);
  }

  notice(game: Game, host?: Pick<CabinetHost, "sound">): void {
    this.#view.notice(game);
    if (host) soundEvents(host, game);
  }

  between(game: Game, next: Game, share: number): Game {
    return between(this.#view.level, game, next, share);
  }

  paint(painter: Painter, game: Game, best?: number, paintFloor?: (board: Board) => void): void {
    this.#view.debug = this.debug;
    this.#view.hurried = this.hurried;
    this.#view.paint(painter, game, paintFloor);
    paintHud(painter, game, this.caption, best);
  }

  paintMaze(painter: Painter, game: Game, { paintFloor }: MazeMarks): void {
    this.#view.paint(painter, game, paintFloor);
  }

  soundLoop(game: Game): SoundLoop | null {
    return soundLoopOf(this.#view.level, game);
  }
}
