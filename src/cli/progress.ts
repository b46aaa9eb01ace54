import type { Terminal } from "./command.ts";

const BAR_CELLS = 30;

/** A progress bar on standard error. It draws nothing unless that is a terminal. */
export class ProgressBar {
  #percent = -1;

  constructor(private readonly terminal: Terminal, private readonly total: number) {}

  /** Shows that `done` of the total are finished, and clears the bar once all are. */
  show(done: number): void {
    const percent = Math.floor((100 * done) / this.total);
    if (!this.terminal.live || percent === this.#percent) return;
    this.#percent = percent;
    const bar = "█".repeat(Math.floor((BAR_CELLS * percent) / 100)).padEnd(BAR_CELLS, "░");
    this.terminal.redraw(done < this.total ? `${bar} ${percent}%` : "");
  }
}
