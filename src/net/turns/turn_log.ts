import type { TurnConfig, TurnTypes } from "../../core/shared/mod.ts";
import type { TurnRecord } from "./turn_messages.ts";

/** One game's moves, and the state that they lead to. The server and every client each keep one. */
export class TurnLog<T extends TurnTypes = TurnTypes> implements TurnRecord<T> {
  readonly id: number;
  readonly first: T["state"];
  readonly #moves: T["move"][] = [];
  #state: T["state"];

  /** @throws If the rules refuse one of the record's moves. */
  constructor(private readonly config: TurnConfig<T>, { id, first, moves }: TurnRecord<T>) {
    this.id = id;
    this.first = this.#state = first;
    for (const move of moves) this.add(move);
  }

  get moves(): readonly T["move"][] {
    return this.#moves;
  }

  /** The position now. */
  get state(): T["state"] {
    return this.#state;
  }

  /** Who moves next, or null once the game is over. */
  get mover(): number | "bot" | null {
    return this.config.mover(this.#state);
  }

  /** The seats of the people who play. */
  get people(): readonly number[] {
    return this.config.people(this.#state);
  }

  /** Plays a move. */
  add(move: T["move"]): void {
    this.#state = this.config.step(this.#state, move);
    this.#moves.push(move);
  }

  /** Plays the moves that a record has beyond these. Says false, and plays none, if it does not go on from them. */
  catchUp({ id, moves }: TurnRecord<T>): boolean {
    const { length } = this.#moves;
    if (id !== this.id || JSON.stringify(moves.slice(0, length)) !== JSON.stringify(this.#moves)) {
      return false;
    }
    for (const move of moves.slice(length)) this.add(move);
    return true;
  }

  /** The game as it is sent and saved. */
  record(): TurnRecord<T> {
    return { id: this.id, first: this.first, moves: [...this.#moves] };
  }
}
