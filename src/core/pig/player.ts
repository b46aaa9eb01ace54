import { cleanPlayerName } from "./name.ts";
import type { Choice, PigView } from "./rules.ts";

/** Anyone who can play. The game knows no other kind of player. */
export abstract class Player {
  /** What the scoreboard calls this player. */
  abstract readonly name: string;

  /**
   * Rolls again or holds, or gives undefined to be asked again later. It must not block.
   *
   * `luck` is a fraction in [0, 1), fresh for each move and fixed by the game's seed. A player who
   * takes all randomness from it plays the same game again from the same seed, or from a saved game.
   */
  abstract decide(view: PigView, luck: number): Choice | undefined;

  /** Called as a game begins, with all of its players in order. */
  join(_players: readonly Player[]): void {}

  /** Called at the opening roll of each of this player's turns. */
  startTurn(): void {}
}

/** A person, whose choices arrive from outside. */
export class HumanPlayer extends Player {
  /** The given name, less any control characters. */
  override readonly name: string;
  #choice: Choice | undefined;

  /**
   * Takes a name in any script.
   *
   * @throws {PigError} If the name is empty or over 40 characters.
   */
  constructor(name: string) {
    super();
    this.name = cleanPlayerName(name);
  }

  /** Passes on what the person said. It counts once, at the game's next `advance()`. */
  choose(choice: Choice): void {
    this.#choice = choice;
  }

  /** The person's choice, or undefined until one arrives. */
  override decide(): Choice | undefined {
    const choice = this.#choice;
    this.#choice = undefined;
    return choice;
  }

  /** Forgets a choice made before the die was seen. */
  override startTurn(): void {
    this.#choice = undefined;
  }
}
