import type { OnlineRules, OnlineState, Press } from "../../core/shared/mod.ts";
import { MAX_REPLAY_PRESSES } from "../protocol/limits.ts";
import type { ServerMessageOf } from "../protocol/messages.ts";

/** The confirmed keys of a room's current game and, once there is one, its result. */
export class GameLog {
  #first: OnlineState;
  #presses: Press[] | null = [];
  #result: ServerMessageOf<"result"> | null = null;

  constructor(private readonly rules: OnlineRules, first: OnlineState) {
    this.#first = first;
  }

  /** The tick of the current game's first state. */
  get beganAt(): number {
    return this.#first.tick;
  }

  /** The current game's result, once it is over. */
  get result(): ServerMessageOf<"result"> | null {
    return this.#result;
  }

  /** Adds the next confirmed state. `presses` holds its keys, and may hold those of other ticks. */
  add(state: OnlineState, presses: readonly Press[]): void {
    const isOver = this.rules.stage(state) === "over";
    if (this.#result) {
      if (isOver) return;
      this.#first = state;
      this.#presses = [];
      this.#result = null;
      return;
    }
    const ticks = state.tick - this.beganAt;
    for (const press of presses) {
      if (press[0] === state.tick) this.#presses?.push([ticks, press[1], press[2]]);
    }
    if (this.#presses && this.#presses.length > MAX_REPLAY_PRESSES) this.#presses = null;
    if (!isOver) return;
    const outcome = this.rules.outcome(this.#first, state, this.#presses);
    this.#result = { type: "result", ...outcome, beganAt: this.beganAt, ticks, game: state };
  }
}
