import type { Direction } from "../../shared/mod.ts";
import type { Game } from "../game.ts";
import type { MoveEvaluator } from "./evaluator.ts";
import { type Lookahead, movesOf, type Search, type SearchPath } from "./lookahead.ts";
import type { RollingBeam } from "./rolling_beam.ts";
import { beamSearch, isSafe, longestEscape } from "./search.ts";
import type { SkillSettings } from "./skills.ts";
import { suitsTactics } from "./tactics.ts";

/** About twelve paths, in a maze of corridors. */
const BEAM_TRIES_PER_DEPTH = 28;
const ESCAPE_TRIES_PER_CELL = 4;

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
    private readonly rollingBeam?: RollingBeam,
  ) {}

  /** Marks the plan as made from a wrong prediction. Its keys remain as hints. */
  invalidate(): void {
    this.#checked = false;
    this.rollingBeam?.reset();
    this.#trustedMoves = 0;
  }

  /** Takes the plan's next key. */
  nextKey(): Direction | undefined {
    this.#trustedMoves--;
    return this.#keys.shift();
  }

  /** Improves the plan. It may be dropped at any pause, and leaves the best plan so far. */
  *improve(game: Game, tries: number): Search<void> {
    const { lookahead, evaluator, skill, rollingBeam } = this;
    // A surprise leaves too little time to start a wide search, and frightened ghosts bring one at most cells.
    if (rollingBeam && this.#checked && game.frightTicks === 0 && suitsTactics(game)) {
      this.#trustedMoves = 0;
      yield* rollingBeam.advance(game, tries);
      return this.#adopt(rollingBeam.best);
    }
    if (this.#trustedMoves > 0) return;
    const start = lookahead.start(game);
    // Short of time, it looks less far rather than leave a search half done.
    const depth = Math.min(skill.planCells, Math.ceil(Math.sqrt(tries / 3)));
    const width = Math.min(BEAM_TRIES_PER_DEPTH, tries / 2 / depth);
    const safeDepth = depth + Math.min(skill.escapeCells, Math.floor(tries / 8));
    if (!this.#checked || this.#keys.length < safeDepth - depth) {
      const escape = { depth: safeDepth, tries: tries / 4, hints: this.#keys };
      this.#adopt(yield* longestEscape(lookahead, start, escape));
    }
    const unpredictable = evaluator.markDanger(game);
    for (const path of yield* beamSearch(lookahead, start, { width, depth, evaluator })) {
      const escape = { depth: safeDepth, tries: ESCAPE_TRIES_PER_CELL * (safeDepth - depth), hints: [] };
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
