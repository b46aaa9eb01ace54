import { Random } from "../../core/shared/mod.ts";
import type { Fault } from "../bots/fault_log.ts";
import { type ConsoleEntrant, NO_WINNER } from "../bots/tasks.ts";
import type { BotProcess } from "../bots/bot_process.ts";
import { InputError } from "../command.ts";

/** A `Tournament` with users' modules in it, played in their process. The same seed gives the same games. */
export class ModuleTournament {
  /** How many games each seat has forfeited. */
  readonly forfeits: number[];
  readonly #wins: number[];
  readonly #seeds: Random;

  constructor(
    private readonly botProcess: BotProcess,
    private readonly lineUp: readonly ConsoleEntrant[],
    seed: number,
    private readonly onFault: (seat: number, fault: Fault) => void,
  ) {
    this.forfeits = lineUp.map(() => 0);
    this.#wins = lineUp.map(() => 0);
    this.#seeds = new Random(seed);
  }

  /** Plays that many more games, and gives each seat's wins so far. */
  async play(games: number): Promise<number[]> {
    await this.#playAll(Array.from({ length: games }, () => this.#seeds.seed()), []);
    return [...this.#wins];
  }

  /** A game that is forfeited is played again, for the others to settle. */
  async #playAll(seeds: readonly number[], forfeited: readonly number[]): Promise<void> {
    const { lineUp } = this;
    if (forfeited.length === lineUp.length - 1) {
      this.#wins[lineUp.findIndex((_, seat) => !forfeited.includes(seat))] += seeds.length;
      return;
    }
    for (let left = seeds; left.length > 0;) {
      const { log, fault, seat } = await this.botProcess.perform({
        kind: "pigGames",
        lineUp,
        seeds: left,
        forfeited,
      });
      for (const winner of log) if (winner !== NO_WINNER) this.#wins[winner]++;
      if (fault === null || log.length === left.length) return;
      if (seat === null) throw new InputError(fault);
      const seed = left[log.length];
      this.forfeits[seat]++;
      this.onFault(seat, { seed, reason: fault });
      await this.#playAll([seed], [...forfeited, seat]);
      left = left.slice(log.length + 1);
    }
  }
}
