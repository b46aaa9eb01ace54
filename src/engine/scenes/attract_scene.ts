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
  readonly #show: AttractContent;
  readonly #random: Random;
  #act: DemoGame | "title" | "scores" = "title";
  #age: number;

  constructor(show: AttractContent, seed: number) {
    this.#show = show;
    this.#random = new Random(seed);
    // A head start keeps neighbouring cabinets out of step.
    this.#age = this.#random.below(CARD_TICKS);
  }

  /** Runs one tick, and says whether the picture changed. */
  tick(): boolean {
    const act = this.#act;
    const finished = typeof act === "string"
      ? ++this.#age >= CARD_TICKS
      : ++this.#age >= DEMO_TICKS || act.over;
    if (!finished) return typeof act === "string" ? act === "title" : act.tick();
    this.#act = act === "title"
      ? this.#show.demo(this.#random.seed())
      : act === "scores"
      ? "title"
      : "scores";
    this.#age = 0;
    return true;
  }

  paint(painter: Painter): void {
    if (this.#act === "title") this.#show.paintTitle(painter, this.#age);
    else if (this.#act === "scores") this.#show.paintScores(painter);
    else this.#act.paint(painter);
  }

  buttons(): readonly Button[] {
    return [];
  }

  speech(): string {
    return "";
  }
}
