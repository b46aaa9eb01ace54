import { TICKS_PER_SECOND } from "../../shared/mod.ts";
import type { Game } from "../game.ts";
import { UNREACHED } from "./distance_field.ts";

const STALL_TICKS = 90 * TICKS_PER_SECOND;
const PATIENT_STALL_TICKS = 4 * STALL_TICKS;

/** Notices when the ghosts have kept the bot from every fruit for so long that it should risk a life. */
export class StallDetector {
  #fruitLeft = -1;
  #lives = -1;
  #nearestCells = UNREACHED;
  #stalledTicks = 0;
  #limitTicks = STALL_TICKS;

  /** Whether it is time to go straight for the fruit. It stays so until a fruit or a life goes. */
  get stalled(): boolean {
    return this.#stalledTicks > this.#limitTicks;
  }

  /** Counts one tick of play, in which the nearest fruit is `fruitCells` away. A `patient` bot waits longer. */
  update(game: Game, fruitCells: number, patient = false): void {
    this.#limitTicks = patient ? PATIENT_STALL_TICKS : STALL_TICKS;
    if (game.fruitLeft !== this.#fruitLeft || game.lives !== this.#lives || fruitCells === UNREACHED) {
      this.#fruitLeft = game.fruitLeft;
      this.#lives = game.lives;
      this.#nearestCells = UNREACHED;
      this.#stalledTicks = 0;
    } else if (fruitCells >= this.#nearestCells) {
      this.#stalledTicks++;
    } else if (!this.stalled) {
      // A long walk in a large maze is no stall.
      this.#nearestCells = fruitCells;
      this.#stalledTicks = 0;
    }
  }
}
