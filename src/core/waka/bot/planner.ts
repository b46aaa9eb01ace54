import type { Direction, Random } from "../../shared/mod.ts";
import type { Game } from "../game.ts";
import { bestLines } from "./beam.ts";
import { isSafe, longestEscape } from "./escape.ts";
import type { FruitDistanceField } from "./fruit_distance_field.ts";
import { Judge } from "./judge.ts";
import { type Lookahead, movesOf, type Search, type SearchPath } from "./lookahead.ts";
import type { Senses } from "./skills.ts";

/** About twelve lines, in a maze of corridors. */
const BEAM_TRIES_PER_DEPTH = 28;
const ESCAPE_TRIES_PER_CELL = 4;

/** Keeps a plan: keys that gather fruit, followed by keys that get away alive. */
export class Planner {
  readonly #judge: Judge;
  #keys: Direction[] = [];
  /** How many more of the keys to use before looking for a better plan. */
  #trustedMoves = 0;
  /** Whether the keys were found in the world as the bot now believes it to be. */
  #checked = false;

  constructor(
    private readonly foresight: Lookahead,
    scent: FruitDistanceField,
    private readonly senses: Senses,
    random: Random,
  ) {
    this.#judge = new Judge(foresight, scent, random);
  }

  /** Marks the plan as made for a future that did not come. Its keys remain as hints. */
  doubt(): void {
    this.#checked = false;
    this.#trustedMoves = 0;
  }

  /** Takes the plan's next key. */
  take(): Direction | undefined {
    this.#trustedMoves--;
    return this.#keys.shift();
  }

  /** Improves the plan. It may be dropped at any pause, and leaves the best plan so far. */
  *think(game: Game, tries: number): Search<void> {
    if (this.#trustedMoves > 0) return;
    const { foresight, senses } = this;
    const start = foresight.start(game);
    // Short of time, it looks less far rather than leave a search half done.
    const depth = Math.min(senses.planCells, Math.ceil(Math.sqrt(tries / 3)));
    const width = Math.min(BEAM_TRIES_PER_DEPTH, tries / 2 / depth);
    const safeDepth = depth + Math.min(senses.escapeCells, Math.floor(tries / 8));
    if (!this.#checked || this.#keys.length < safeDepth - depth) {
      const escape = { depth: safeDepth, tries: tries / 4, hints: this.#keys };
      this.#adopt(yield* longestEscape(foresight, start, escape));
    }
    const unsure = this.#judge.watch(game);
    const worthOf = (move: SearchPath, before: SearchPath): number => this.#judge.worthOf(move, before);
    for (const line of yield* bestLines(foresight, start, { width, depth, worthOf })) {
      const escape = { depth: safeDepth, tries: ESCAPE_TRIES_PER_CELL * (safeDepth - depth), hints: [] };
      const whole = yield* longestEscape(foresight, line, escape);
      if (isSafe(whole, safeDepth)) {
        this.#adopt(whole);
        this.#trustedMoves = unsure ? 1 : Math.ceil(line.depth / 3);
        return;
      }
      if (whole.depth > this.#keys.length) this.#adopt(whole);
    }
  }

  #adopt(line: SearchPath): void {
    this.#keys = movesOf(line).map(({ key }) => key);
    this.#checked = true;
  }
}
