import type { Random } from "../../shared/mod.ts";
import { type Game, isFrightened, steeringOf } from "../game.ts";
import { DistanceField, type FruitDistanceField } from "./distance_field.ts";
import type { Lookahead, SearchPath } from "./lookahead.ts";

const POINTS_PER_FRUIT = 10;
/** A move's points count for no more than this many fruit, so that they never outweigh clearing the maze. */
const MAX_GAIN = 4;
/** The share of a gain that is left for each move of waiting. */
const GAIN_DISCOUNT = 0.93;
/** The cost of each move spent one cell further from fruit. The random noise that varies its games is as large. */
const CELL_COST = 0.01;
/** The cost of a cell that an unforeseeable ghost might reach in time. */
const RISK_COST = 2;
/** A risk fades faster than a gain, since there is time to think again. */
const RISK_DISCOUNT = 0.75;
const RISK_RANGE_CELLS = 400;

/** Says what a move is worth, in fruit. */
export class MoveEvaluator {
  readonly #reach: DistanceField;

  constructor(
    private readonly lookahead: Lookahead,
    private readonly fruitDistances: FruitDistanceField,
    private readonly random: Random,
  ) {
    this.#reach = new DistanceField(lookahead.level);
  }

  /** Works out where the ghosts that cannot be foreseen might get to. Returns whether there are any. */
  markDanger(start: Game): boolean {
    const allUnpredictable = start.players.length > 1;
    const unpredictable = start.ghosts.filter((ghost, index) =>
      ghost.present && (allUnpredictable || isFrightened(start, index) || steeringOf(start, index) !== null)
    );
    this.#reach.clear();
    for (const ghost of unpredictable) this.#reach.addGhost(ghost);
    this.#reach.expand(RISK_RANGE_CELLS);
    return unpredictable.length > 0;
  }

  /** Points soon are good, and so is nearing fruit. A cell that a ghost might reach in time is bad. */
  evaluate(move: SearchPath, before: SearchPath): number {
    const { lookahead } = this;
    const cell = lookahead.cell(move.game);
    const points = lookahead.self(move.game).score - lookahead.self(before.game).score;
    const gain = Math.min(points / POINTS_PER_FRUIT, MAX_GAIN) * GAIN_DISCOUNT ** move.depth;
    const exposed = move.game.frightTicks === 0 && this.#reach.distances[cell] <= move.depth + 1;
    const risk = exposed ? RISK_COST * RISK_DISCOUNT ** move.depth : 0;
    const distance = this.fruitDistances.distanceAt(cell);
    return gain - risk + CELL_COST * (this.random.fraction() - distance);
  }
}
