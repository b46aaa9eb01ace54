import { Recording } from "../../core/waka/mod.ts";
import { paintBanner, type Painter } from "../../engine/draw/mod.ts";
import type { Button, Scene } from "../../engine/scenes/mod.ts";
import { MazeMatch, type SavedMatch } from "./match.ts";
import { progressOf } from "./reports.ts";

/** A saved game being played up to where it was left, a slice at a time so that the page never freezes. */
export class LoadingScene implements Scene {
  readonly busy = true;
  readonly #recording: Recording;
  #progress = 0;

  constructor(readonly saved: SavedMatch) {
    this.#recording = Recording.resume(saved.replay);
  }

  /** Plays one slice, and gives the match if that was the last. */
  advance(): MazeMatch | null {
    this.#progress = this.#recording.prepare(this.saved.replay.ticks);
    return this.#progress === 1 ? new MazeMatch(this.saved, this.#recording) : null;
  }

  buttons(): readonly Button[] {
    return [];
  }

  speech(): string {
    return `Loading your game: ${progressOf(this.#progress)}`;
  }

  paint(painter: Painter): void {
    paintBanner(painter, "LOADING", [`YOUR GAME: ${Math.floor(100 * this.#progress)}%`]);
  }
}
