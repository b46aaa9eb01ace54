import type { Random } from "../../shared/mod.ts";
import type { Game } from "../game.ts";
import { Flood } from "./flood.ts";
import type { FruitDistanceField } from "./fruit_distance_field.ts";
import type { Lookahead, SearchPath } from "./lookahead.ts";

const POINTS_PER_FRUIT = 10;
/** Prizes count for no more than this many fruit, so that they never outweigh clearing the maze. */
const BEST_GAIN = 4;
/** The share of a gain that is left for each move of waiting. */
const GAIN_FADE = 0.93;
/** The cost of each move spent one cell further from fruit. The bot's whims are as large. */
const CELL_COST = 0.01;
/** The cost of a cell that an unforeseeable ghost might reach in time. */
const RISK_COST = 2;
/** A risk fades faster than a gain, since there is time to think again. */
const RISK_FADE = 0.75;
const RISK_SPREADS = 400;

/** Says what a move is worth, in fruit. */
export class Judge {
  readonly #reach: Flood;

  constructor(
    private readonly foresight: Lookahead,
    private readonly scent: FruitDistanceField,
    private readonly random: Random,
  ) {
    this.#reach = new Flood(foresight.level);
  }

  /** Works out where the ghosts that cannot be foreseen might get to. Returns whether there are any. */
  watch(start: Game): boolean {
    const allUnsure = start.frightTicks > 0 || start.players.length > 1;
    const unsure = start.ghosts.filter((ghost, index) =>
      ghost.present && (allUnsure || index === start.haunt?.ghost)
    );
    this.#reach.clear();
    for (const ghost of unsure) this.#reach.addGhost(ghost);
    this.#reach.spread(RISK_SPREADS);
    return unsure.length > 0;
  }

  /** Points soon are good, and so is nearing fruit. A cell that a ghost might reach in time is bad. */
  worthOf(move: SearchPath, before: SearchPath): number {
    const { foresight } = this;
    const cell = foresight.cell(move.game);
    const points = foresight.self(move.game).score - foresight.self(before.game).score;
    const gain = Math.min(points / POINTS_PER_FRUIT, BEST_GAIN) * GAIN_FADE ** move.depth;
    const exposed = move.game.frightTicks === 0 && this.#reach.distances[cell] <= move.depth + 1;
    const risk = exposed ? RISK_COST * RISK_FADE ** move.depth : 0;
    return gain - risk + CELL_COST * (this.random.fraction() - this.scent.distanceAt(cell));
  }
}
