import { type Game, InputLog, isOver, MAX_REPLAY_TICKS } from "../../core/waka/mod.ts";
import { MAX_REPLAY_PRESSES } from "../protocol/limits.ts";
import type { Press, ServerMessageOf } from "../protocol/messages.ts";
import { inputsAt } from "./timeline.ts";

/** Presses, which are in order, as the tracks of a replay. */
function tracksOf(presses: readonly Press[], ticks: number): string[] {
  const tape = new InputLog(2);
  for (const [tick, together] of Map.groupBy(presses, ([tick]) => tick)) {
    tape.resize(tick - 1);
    tape.append(inputsAt(tick, together));
  }
  tape.resize(ticks);
  return tape.toTracks();
}

/** The confirmed keys of a room's current game and, once there is one, its result. */
export class GameLog {
  #first: Game;
  #presses: Press[] | null = [];
  #result: ServerMessageOf<"result"> | null = null;

  constructor(first: Game) {
    this.#first = first;
  }

  /** The tick of the current game's first state. */
  get beganAt(): number {
    return this.#first.tick;
  }

  /** The current game's result, with the keys that replay it from a new game's state 0. */
  get result(): ServerMessageOf<"result"> | null {
    return this.#result;
  }

  /** Notes the next confirmed state. `presses` holds its keys, and may hold those of other ticks. */
  note(game: Game, presses: readonly Press[]): void {
    if (this.#result) {
      if (!isOver(game)) [this.#first, this.#presses, this.#result] = [game, [], null];
      return;
    }
    const ticks = game.tick - this.beganAt;
    for (const press of presses) if (press[0] === game.tick) this.#presses?.push([ticks, press[1], press[2]]);
    if (this.#presses && this.#presses.length > MAX_REPLAY_PRESSES) this.#presses = null;
    if (!isOver(game)) return;
    this.#result = {
      type: "result",
      won: game.phase === "won",
      scores: game.players.map(({ score }) => score),
      seed: this.#first.random,
      beganAt: this.beganAt,
      ticks,
      keys: this.#presses && ticks <= MAX_REPLAY_TICKS ? tracksOf(this.#presses, ticks) : null,
      game,
    };
  }
}
