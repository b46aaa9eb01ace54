import { UNPRINTABLE } from "../shared/mod.ts";
import { type Choice, PigError, type PigView } from "./rules.ts";

/** The most characters (code points) in a name. */
export const NAME_LIMIT = 40;

/** A text without control characters or outer spaces, safe to show anywhere. */
export function plainText(text: string): string {
  return text.replace(UNPRINTABLE, "").trim();
}

/**
 * A name as it will be shown.
 *
 * @throws {PigError} If nothing is left of it, or it is too long.
 */
export function cleanPlayerName(text: string): string {
  const name = plainText(text);
  const { length } = [...name];
  if (length >= 1 && length <= NAME_LIMIT) return name;
  throw new PigError(`A name needs 1 to ${NAME_LIMIT} characters, not ${length}.`);
}

/** Anyone who can play. The game knows no other kind of player. */
export abstract class Player {
  /** What the scoreboard calls this player. */
  abstract readonly name: string;

  /**
   * Rolls again or holds, or gives undefined to be asked again later. It must not block.
   *
   * `random` is a fraction in [0, 1), fresh for each move and fixed by the game's seed. A player who
   * takes all randomness from it plays the same game again from the same seed, or from a saved game.
   */
  abstract decide(view: PigView, random: number): Choice | undefined;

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
