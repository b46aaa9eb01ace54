import { type AnyReplay, type Game, isRun, type Playback, playbackOf } from "../../../core/waka/mod.ts";
import type { Painter } from "../../../engine/draw/mod.ts";
import { isMouthOpen, paintWaka } from "../draw/actors.ts";
import type { Board } from "../draw/board.ts";
import { recordedAt } from "../draw/motion.ts";
import type { Rival } from "../server_link.ts";

const ALPHA = 0.55;
/** How far a frame looks ahead for the start of a stage. No stage is shorter. */
const SEARCH_TICKS = 200;

/** A recorded game, played in step with the player's. It is only drawn, and touches nothing in their game. */
export class ReplayRival implements Rival {
  readonly label: string;
  readonly #playback: Playback;
  /** The tick at which each stage of a run began, as far as they have been found. */
  readonly #stageStarts = new Map<number, number>();
  #searchedTicks = 0;

  constructor(replay: AnyReplay, initials: string) {
    this.label = `VS ${initials}`;
    this.#playback = playbackOf(replay);
  }

  paint(painter: Painter, board: Board, game: Game): void {
    const state = this.#stateAt(game);
    state?.players.forEach((player, seat) =>
      paintWaka(painter, board.place(player), seat, player.dir, isMouthOpen(state.tick), ALPHA)
    );
  }

  /** In a run, each stage is a race of its own. The rival is gone once they have left it, or if they never came to it. */
  #stateAt(game: Game): Game | null {
    if (!isRun(game)) return recordedAt(this.#playback, game.tick);
    const { stage, stageStart } = game.run;
    const start = this.#stageStarts.get(stage);
    if (start === undefined) {
      const found = this.#playback.seek(this.#searchedTicks += SEARCH_TICKS);
      if (isRun(found)) this.#stageStarts.set(found.run.stage, found.run.stageStart);
      return null;
    }
    const state = recordedAt(this.#playback, start + game.tick - stageStart);
    return isRun(state) && state.run.stage === stage && state.phase !== "lost" ? state : null;
  }
}
