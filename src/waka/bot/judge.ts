import type { Random } from "../../random/random.ts";
import type { Game } from "../game.ts";
import { Flood } from "./flood.ts";
import type { Foresight, Line } from "./foresight.ts";
import type { Scent } from "./scent.ts";

export const T = { disc: 0.93, pull: 0.01, cap: 40, risk: 12, rd: 0.75, margin: 1, follow: 6, width: 12 };
const RISK_SPREADS = 400;

/** Says what a move is worth, in fruit. */
export class Judge {
  readonly #reach: Flood;

  constructor(
    private readonly foresight: Foresight,
    private readonly scent: Scent,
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
  worthOf(move: Line, before: Line): number {
    const { foresight } = this;
    const cell = foresight.cell(move.game);
    const points = foresight.self(move.game).score - foresight.self(before.game).score;
    const gain = Math.min(points, T.cap) / 10 * T.disc ** move.depth;
    const exposed = move.game.frightTicks === 0 && this.#reach.distances[cell] <= move.depth + T.margin;
    const risk = exposed ? T.risk * T.rd ** move.depth : 0;
    return gain - risk + T.pull * (this.random.fraction() - this.scent.distanceAt(cell));
  }
}
