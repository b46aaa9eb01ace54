import type { Terminal } from "../command.ts";

/** A game that a bot lost by throwing, hanging, exiting or a bad move. */
export interface Fault {
  readonly seed: number;
  readonly reason: string;
}

const MOST_SHOWN = 10;

/** Tells the user of each forfeited game as it happens, until there have been many. */
export class FaultLog {
  #count = 0;

  constructor(private readonly terminal: Terminal) {}

  /** Reports that the bot called `name` has forfeited a game. */
  report(name: string, { seed, reason }: Fault): void {
    if (++this.#count > MOST_SHOWN + 1) return;
    if (this.terminal.live) this.terminal.redraw("");
    this.terminal.err(
      this.#count > MOST_SHOWN
        ? "Further forfeits are counted, but not shown.\n"
        : `${name} forfeits the game with seed ${seed}. ${reason}\n`,
    );
  }
}
