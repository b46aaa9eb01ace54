import { Recording } from "../../core/waka/mod.ts";
import { paintBanner, type Painter } from "../../engine/draw/mod.ts";
import type { Button, Scene } from "../../engine/scenes/mod.ts";
import { MazeMatch, type SavedMatch } from "./match.ts";
import { progressOf } from "./reports.ts";

/** A saved game being played up to where it was left, a slice at a time so that the page never freezes. */
export class LoadingScene implements Scene {
  readonly busy = true;
  readonly unattended = "show";
  readonly #recording: Recording;
  #progress = 0;

  constructor(private readonly saved: SavedMatch, private readonly done: (match: MazeMatch) => void) {
    this.#recording = Recording.resume(saved.replay);
  }

  tick(): boolean {
    this.#progress = this.#recording.prepare(this.saved.replay.ticks);
    if (this.#progress === 1) this.done(new MazeMatch(this.saved, this.#recording));
    return true;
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
