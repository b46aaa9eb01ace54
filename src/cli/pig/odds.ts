import { GOAL, Solver } from "../../core/pig/mod.ts";
import { readArguments, type Terminal, UsageError, wholeNumber } from "../command.ts";
import { colourText, percent } from "./format.ts";

const TURN_LIMIT = 1000;

/** What `pig odds` prints for its arguments. */
export function oddsReport(args: readonly string[], terminal: Terminal): string {
  if (args.some((arg) => /^-\d/.test(arg))) throw new UsageError("MINE, THEIRS and TURN cannot be negative.");
  const { positionals, switches } = readArguments(args, [], ["json"]);
  if (positionals.length !== 3) throw new UsageError("odds needs three numbers: MINE THEIRS TURN.");
  const mine = wholeNumber("MINE", positionals[0], 0, GOAL - 1);
  const theirs = wholeNumber("THEIRS", positionals[1], 0, GOAL - 1);
  const turnTotal = wholeNumber("TURN", positionals[2], 0, TURN_LIMIT);
  const odds = Solver.shared.odds(mine, theirs, turnTotal);
  if (switches.has("json")) return JSON.stringify(odds);
  const chance = (win: number | null): string =>
    win === null ? "not allowed before the turn's first roll" : `${percent(win)} to win`;
  const best = colourText(terminal, "green", odds.best);
  return `At ${mine} against ${theirs}, with a turn total of ${turnTotal}: ${best}.
  roll  ${chance(odds.roll)}
  hold  ${chance(odds.hold)}`;
}
