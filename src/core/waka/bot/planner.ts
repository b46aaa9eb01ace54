import type { Direction } from "../../shared/mod.ts";
import type { Game } from "../game.ts";
import type { MoveEvaluator } from "./evaluator.ts";
import { type Lookahead, movesOf, type Search, type SearchPath } from "./lookahead.ts";
import { beamSearch, isSafe, longestEscape } from "./search.ts";
import type { SkillSettings } from "./skills.ts";
import { suitsTactics, type Tactics } from "./tactics.ts";

/** About twelve paths, in a maze of corridors. */
const BEAM_TRIES_PER_DEPTH = 28;
const ESCAPE_TRIES_PER_CELL = 4;
/** When its longest escape is shorter than this, it tries a run for a saved SuperFruit. */
const RESCUE_WITHIN_CELLS = 50;

/** Keeps a plan: keys that gather fruit, followed by keys that get away alive. */
export class Planner {
  #keys: Direction[] = [];
  /** How many more of the keys to use before looking for a better plan. */
  #trustedMoves = 0;
  /** Whether the keys were found in the state that the bot now predicts. */
  #checked = false;

  constructor(
    private readonly lookahead: Lookahead,
    private readonly evaluator: MoveEvaluator,
    private readonly skill: SkillSettings,
    private readonly tactics?: Tactics,
  ) {}

  /** Marks the plan as made from a wrong prediction. Its keys remain as hints. */
  invalidate(): void {
    this.#checked = false;
    this.#trustedMoves = 0;
  }

  /** Takes the plan's next key. */
  nextKey(): Direction | undefined {
    this.#trustedMoves--;
    return this.#keys.shift();
  }

  /** Improves the plan. It may be dropped at any pause, and leaves the best plan so far. */
  *improve(game: Game, tries: number): Search<void> {
    if (this.#trustedMoves > 0) return;
    const { lookahead, evaluator, skill } = this;
    const start = lookahead.start(game);
    // Short of time, it looks less far rather than leave a search half done.
    const depth = Math.min(skill.planCells, Math.ceil(Math.sqrt(tries / 3)));
    const width = Math.min(BEAM_TRIES_PER_DEPTH, tries / 2 / depth);
    const safeDepth = depth + Math.min(skill.escapeCells, Math.floor(tries / 8));
    const tactics = suitsTactics(game) ? this.tactics : undefined;
    const guide = tactics?.toRoom;
    tactics?.update(game);
    evaluator.follow(tactics, game);
    if (!this.#checked || this.#keys.length < safeDepth - depth) {
      const escape = { depth: safeDepth, tries: tries / 4, hints: this.#keys, guide };
      this.#adopt(yield* longestEscape(lookahead, start, escape));
    }
    const rescue = tactics?.toSaved(game, lookahead.moveTicks);
    if (rescue && this.#keys.length < Math.min(RESCUE_WITHIN_CELLS, safeDepth - depth)) {
      const run = yield* longestEscape(lookahead, start, {
        depth: safeDepth,
        tries: tries / 3,
        hints: [],
        guide: rescue,
      });
      if (run.depth > this.#keys.length) this.#adopt(run);
    }
    const unpredictable = evaluator.markDanger(game);
    for (const path of yield* beamSearch(lookahead, start, { width, depth, evaluator })) {
      const escape = {
        depth: safeDepth,
        tries: ESCAPE_TRIES_PER_CELL * (safeDepth - depth),
        hints: [],
        guide,
      };
      const whole = yield* longestEscape(lookahead, path, escape);
      if (isSafe(whole, safeDepth)) {
        this.#adopt(whole);
        this.#trustedMoves = unpredictable ? 1 : Math.ceil(path.depth / 3);
        return;
      }
      if (whole.depth > this.#keys.length) this.#adopt(whole);
    }
  }

  #adopt(path: SearchPath): void {
    this.#keys = movesOf(path).map(({ key }) => key);
    this.#checked = true;
  }
}
