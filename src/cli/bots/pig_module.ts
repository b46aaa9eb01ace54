// Pig, as it is played in a bot's thread.
import { Bot, type Choice, PigGame, type PigView, type Player, playerOf } from "../../core/pig/mod.ts";
import { NO_WINNER, PIG_CHOICES, type PigGamesTask, type PigMoveTask, type TaskProgress } from "./tasks.ts";
import { UserModule } from "./user_module.ts";

/** A usual game has about a hundred moves. One between modules that never hold has no end. */
const MOST_MOVES = 100_000;

type Decide = (view: PigView, random: number) => Choice;

class FunctionBot extends Bot {
  constructor(override readonly decide: Decide) {
    super();
  }
}

/** It never banks a point, so it cannot win. */
const FORFEITED = new FunctionBot(() => "roll");

/** Does the tasks of Pig. */
export class PigModules {
  #consoleBot: Player | null = null;

  constructor(private readonly progress: TaskProgress) {}

  /** Does a `PigMoveTask`. */
  decide(module: UserModule, { seed, view, random }: PigMoveTask): void {
    this.#consoleBot ??= this.#botOf(module, seed, view.seat);
    this.progress.append(PIG_CHOICES.indexOf(this.#consoleBot.decide(view, random)!));
  }

  /** Does a `PigGamesTask`. */
  async playGames({ lineUp, seeds, forfeited }: PigGamesTask): Promise<void> {
    const makers: ((seed: number) => Player)[] = [];
    for (const [seat, entrant] of lineUp.entries()) {
      if (entrant.kind === "module") {
        this.progress.seat = seat;
        // One that has just hung or exited may do so again as it loads, so it sits this task out.
        const module = forfeited.includes(seat) ? null : await UserModule.load(entrant.path, this.progress);
        makers.push((seed) => module ? this.#botOf(module, seed, seat) : FORFEITED);
      } else makers.push(() => playerOf(entrant));
    }
    for (const seed of seeds) {
      const game = new PigGame(makers.map((make) => make(seed)), seed);
      while (!game.winner && game.moves.length < MOST_MOVES) game.advance();
      this.progress.append(game.winner ? game.view.seat : NO_WINNER);
    }
  }

  #botOf(module: UserModule, seed: number, seat: number): Player {
    this.progress.seat = seat;
    const bot = module.make("decide", { seed });
    return new FunctionBot((view, random) => {
      this.progress.seat = seat;
      return module.ask(bot, "decide", [view, random], PIG_CHOICES, "choice");
    });
  }
}
