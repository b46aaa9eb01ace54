import * as v from "valibot";
import type { GameConfig, OnlineRules, OnlineState, Press } from "../../core/shared/mod.ts";
import { MAX_REPLAY_PRESSES } from "../protocol/limits.ts";
import { pressSchema, resultSchema, type ServerMessageOf } from "../protocol/messages.ts";

/** The schema of a saved log. */
export function savedLogSchema(game: GameConfig) {
  return v.object({
    first: game.schemas.state,
    presses: v.nullable(v.array(pressSchema(game))),
    result: v.nullable(resultSchema(game)),
  });
}

type SavedLog = v.InferOutput<ReturnType<typeof savedLogSchema>>;

/** The confirmed keys of a room's current game and, once there is one, its result. */
export class GameLog {
  #first: OnlineState;
  #presses: Press[] | null;
  #result: ServerMessageOf<"result"> | null;

  constructor(
    private readonly rules: OnlineRules,
    first: OnlineState,
    presses: Press[] | null = [],
    result: ServerMessageOf<"result"> | null = null,
  ) {
    this.#first = first;
    this.#presses = presses;
    this.#result = result;
  }

  /** The tick of the current game's first state. */
  get beganAt(): number {
    return this.#first.tick;
  }

  /** The current game's result, once it is over. */
  get result(): ServerMessageOf<"result"> | null {
    return this.#result;
  }

  /** What the constructor needs to carry on. */
  save(): SavedLog {
    return { first: this.#first, presses: this.#presses, result: this.#result };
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
