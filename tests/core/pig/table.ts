// What Pig's tests share: loaded dice, and games played to a script.
import {
  type Choice,
  Die,
  HumanPlayer,
  PigGame,
  type PigView,
  type Player,
} from "../../../src/core/pig/public.ts";

/** A die that shows the given faces in order, round and round. */
class LoadedDie extends Die {
  #rolls = 0;

  constructor(private readonly faces: readonly number[]) {
    super(0);
  }

  override roll(): number {
    return this.faces[this.#rolls++ % this.faces.length];
  }
}

/** A game with a loaded die, in which seat 0 starts. */
export function loadedGame(players: readonly Player[], faces: readonly number[]): PigGame {
  for (let seed = 0;; seed++) {
    const game = new PigGame(players, seed, new LoadedDie(faces));
    if (game.view.seat === 0) return game;
  }
}

/** As many people as asked for. */
export function people(count: number): HumanPlayer[] {
  return Array.from({ length: count }, (_, seat) => new HumanPlayer(`Person ${seat}`));
}

/** Makes a move for each letter: `r` rolls and `h` holds. */
export function playScript(game: PigGame, letters: string): PigGame {
  for (const letter of letters) game.play(letter === "h" ? "hold" : "roll");
  return game;
}

/** Plays a game of bots to its end. */
export function finish(game: PigGame): PigGame {
  while (!game.winner) game.advance();
  return game;
}

/** Seat 0's view of a position. */
export function viewOf(scores: readonly number[], turnTotal: number): PigView {
  return { seat: 0, scores, turnTotal };
}

/** A bot's decision, however long it needs to think. */
export function decision(bot: Player, view: PigView, random = 0): Choice {
  return bot.decide(view, random) ?? decision(bot, view, random);
}
