import type { PigGame } from "./game.ts";
import { type Choice, leadingRivalScore, type PigView } from "./rules.ts";
import { type Odds, Solver } from "./solver.ts";
import { isWon } from "./step.ts";

/** What the coach says of one position. */
export interface Advice {
  /** Each seat's chance of winning if all play their best. With three or more it is an estimate. */
  readonly chances: readonly number[];
  /** The mover's best move and odds against the leading opponent: null once the game is over. */
  readonly odds: Odds | null;
}

/** A decision that was not the best one. */
export interface Mistake {
  /** Its index in the game's `moves`, and so in the review's `chances`. */
  readonly move: number;
  /** The position, whose `seat` made the mistake. */
  readonly view: PigView;
  /** What would have been better. */
  readonly best: Choice;
  /** The chance of beating the leading opponent that it gave up, whatever the die then did. */
  readonly cost: number;
}

/** A game looked back on. */
export interface Review {
  /** Each seat's chance before every move, and then after the last. */
  readonly chances: readonly (readonly number[])[];
  /** Everyone's mistakes, the costliest first. */
  readonly mistakes: readonly Mistake[];
}

/** The live chances and the best move. Until the game is solved, it does one slice and gives undefined. */
export function advise(view: PigView, solver: Solver = Solver.shared): Advice | undefined {
  return solver.work() ? adviceOn(view, solver) : undefined;
}

/** The chances over time and the mistakes so far. Like `advise`, it gives undefined until solved. */
export function review(
  game: Pick<PigGame, "moves" | "view">,
  solver: Solver = Solver.shared,
): Review | undefined {
  if (!solver.work()) return undefined;
  const advice = [...game.moves.map(({ before }) => before), game.view].map((view) => adviceOn(view, solver));
  const mistakes = game.moves.flatMap(({ type, before: view }, move) => {
    const { best, win, roll, hold } = advice[move].odds!;
    const cost = win - (type === "hold" ? hold! : roll);
    return cost > 0 ? [{ move, view, best, cost }] : [];
  });
  return {
    chances: advice.map(({ chances }) => chances),
    mistakes: mistakes.sort((a, b) => b.cost - a.cost),
  };
}

function adviceOn(view: PigView, solver: Solver): Advice {
  const { seat, scores, turnTotal } = view;
  if (isWon(view)) return { chances: scores.map((_, at) => at === seat ? 1 : 0), odds: null };
  return {
    chances: chancesIn(view, solver),
    odds: solver.odds(scores[seat], leadingRivalScore(view), turnTotal),
  };
}

/**
 * Combines the exact duels of every pair by Luce's rule: the odds against a seat are the sum of the
 * odds against it in each of its duels. For two players that is the duel itself.
 */
function chancesIn({ seat, scores, turnTotal }: PigView, solver: Solver): number[] {
  const against = scores.map(() => 0);
  for (let place = 0; place < scores.length; place++) {
    const sooner = (seat + place) % scores.length;
    for (let behind = place + 1; behind < scores.length; behind++) {
      const later = (seat + behind) % scores.length;
      const { win } = solver.odds(scores[sooner], scores[later], place === 0 ? turnTotal : 0);
      against[sooner] += (1 - win) / win;
      against[later] += win / (1 - win);
    }
  }
  const weights = against.map((odds) => 1 / (1 + odds));
  const sum = weights.reduce((a, b) => a + b);
  return weights.map((weight) => weight / sum);
}
