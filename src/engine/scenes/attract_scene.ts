import { Random, TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import type { Painter } from "../draw/mod.ts";
import type { Button } from "./input.ts";
import type { Scene } from "./scene.ts";

/** A live game between bots. */
export interface DemoGame {
  /** Whether it has nothing more to show. */
  readonly over: boolean;
  /** Runs one tick, and says whether the picture changed. */
  tick(): boolean;
  paint(painter: Painter): void;
}

/** What a cabinet shows to passers-by. */
export interface AttractContent {
  /** Paints the title as it looks `age` ticks in. */
  paintTitle(painter: Painter, age: number): void;
  /** Starts a new game. */
  demo(seed: number): DemoGame;
  paintScores(painter: Painter): void;
}

const CARD_TICKS = 6 * TICKS_PER_SECOND;
const DEMO_TICKS = 30 * TICKS_PER_SECOND;

/** The screen of a cabinet that nobody is using: a live game, then the high scores, then the title. */
export class AttractScene implements Scene {
  readonly #random: Random;
  #showing: DemoGame | "title" | "scores" = "title";
  #age: number;

  constructor(private readonly content: AttractContent, seed: number) {
    this.#random = new Random(seed);
    // A head start keeps neighbouring cabinets out of step.
    this.#age = this.#random.below(CARD_TICKS);
  }

  tick(): boolean {
    const showing = this.#showing;
    this.#age++;
    if (typeof showing !== "string") {
      return this.#age >= DEMO_TICKS || showing.over ? this.#show("scores") : showing.tick();
    }
    if (this.#age < CARD_TICKS) return showing === "title";
    return this.#show(showing === "title" ? this.content.demo(this.#random.seed()) : "title");
  }

  paint(painter: Painter): void {
    if (this.#showing === "title") this.content.paintTitle(painter, this.#age);
    else if (this.#showing === "scores") this.content.paintScores(painter);
    else this.#showing.paint(painter);
  }

  buttons(): readonly Button[] {
    return [];
  }

  speech(): string {
    return "";
  }

  #show(next: DemoGame | "title" | "scores"): true {
    this.#showing = next;
    this.#age = 0;
    return true;
  }
}
