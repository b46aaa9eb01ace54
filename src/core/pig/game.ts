import { fractionAt, Random, SEED_LIMIT } from "../shared/mod.ts";
import type { Player } from "./player.ts";
import { type Choice, FACES, type PigView, PLAYER_LIMITS, requireWhole } from "./rules.ts";
import { isWon, type Move, openingView, step } from "./step.ts";

/** A fair six-sided die. */
export class Die {
  readonly #random: Random;

  /** The same seed always gives the same rolls. */
  constructor(seed: number) {
    this.#random = new Random(seed);
  }

  /** A face from 1 to 6. */
  roll(): number {
    return 1 + this.#random.below(FACES);
  }
}

/** One game of Pig, played a move at a time. It never blocks. */
export class PigGame {
  /** The players in order of play. Any of them may be the one who starts. */
  readonly players: readonly Player[];
  /** What fixes the starter, the rolls and the players' random choices. */
  readonly seed: number;
  readonly #die: Die;
  readonly #moves: Move[] = [];
  #view: PigView;

  /**
   * Seats two to eight players, and picks the starter. `die` replaces the one made from the seed.
   *
   * @throws {PigError} If there are too few or too many, or the seed is not a whole number below 2³².
   */
  constructor(players: readonly Player[], seed: number, die?: Die) {
    requireWhole("The number of players", players.length, PLAYER_LIMITS.least, PLAYER_LIMITS.most);
    requireWhole("A seed", seed, 0, SEED_LIMIT - 1);
    const random = new Random(seed);
    this.players = [...players];
    this.seed = seed;
    this.#view = openingView(players.length, random.below(players.length));
    this.#die = die ?? new Die(random.seed());
    for (const player of players) player.join(players);
  }

  /** The position now. */
  get view(): PigView {
    return this.#view;
  }

  /** Every move so far, in order. */
  get moves(): readonly Move[] {
    return this.#moves;
  }

  /** The player whose turn it is. */
  get current(): Player {
    return this.players[this.#view.seat];
  }

  /** The player who has banked 100, or null while the game goes on. */
  get winner(): Player | null {
    return isWon(this.#view) ? this.current : null;
  }

  /**
   * Makes the next move: a turn's opening roll, or whatever the current player decides. Gives
   * undefined, and changes nothing, while that player is undecided or once the game is over.
   */
  advance(): Move | undefined {
    if (isWon(this.#view)) return undefined;
    if (this.#view.turnTotal === 0) return this.play("roll");
    const choice = this.current.decide(this.#view, fractionAt(this.seed, this.#moves.length));
    return choice && this.play(choice);
  }

  /**
   * Makes a move for the current player without asking, as a replay does.
   *
   * @throws {PigError} If the game is over, or for a hold before the turn's opening roll.
   */
  play(choice: Choice): Move {
    const rolls = choice !== "hold" && !isWon(this.#view);
    if (rolls && this.#view.turnTotal === 0) this.current.startTurn();
    const move = step(this.#view, rolls ? this.#die.roll() : null);
    this.#view = move.after;
    this.#moves.push(move);
    return move;
  }
}
