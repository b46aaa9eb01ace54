// Exact chances for any two bots, from their own decisions. It shares no code with the solver.
import type { Player } from "../../../src/core/pig/public.ts";
import { decision, viewOf } from "./table.ts";

/** A coin-tossing bot gets further than this in a turn less than once in 10¹² turns. */
const LONGEST_TURN = 220;
const COIN_SIDES = [0.25, 0.75];

/** By points: the chance that a bot's turn banks that many. Entry 0 is a bust. */
export function turnOutcomes(bot: Player, mine: number, theirs: number): Float64Array {
  const reaches = new Float64Array(LONGEST_TURN + 7);
  const banks = new Float64Array(LONGEST_TURN);
  reaches[0] = 1;
  for (let total = 0; total < LONGEST_TURN; total++) {
    if (reaches[total] < 1e-14) continue;
    const view = viewOf([mine, theirs], total);
    const holds = total === 0
      ? 0
      : COIN_SIDES.filter((random) => decision(bot, view, random) === "hold").length / 2;
    const eachFace = reaches[total] * (1 - holds) / 6;
    banks[total] += reaches[total] * holds;
    banks[0] += eachFace;
    for (let face = 2; face <= 6; face++) reaches[total + face] += eachFace;
  }
  return banks;
}

/** The chance that `bot` beats `rival` when it moves first, and when it moves second. */
export function exactDuel(bot: Player, rival: Player): [first: number, second: number] {
  // By the mover's score × 100 + the other's: the mover's chance as a turn begins.
  const botWins = new Float64Array(10_000);
  const rivalWins = new Float64Array(10_000);
  for (let mine = 99; mine >= 0; mine--) {
    for (let theirs = 99; theirs >= 0; theirs--) {
      const a = turnOf(bot, mine, theirs, rivalWins);
      const b = turnOf(rival, theirs, mine, botWins);
      // Two equations: x = a.win + a.bust × (1 − y), and y = b.win + b.bust × (1 − x).
      const x = (a.win + a.bust * (1 - b.win - b.bust)) / (1 - a.bust * b.bust);
      botWins[mine * 100 + theirs] = x;
      rivalWins[theirs * 100 + mine] = b.win + b.bust * (1 - x);
    }
  }
  return [botWins[0], 1 - rivalWins[0]];
}

/** The chance of a bust, and the chance of banking something and going on to win. */
function turnOf(
  bot: Player,
  mine: number,
  theirs: number,
  otherWins: Float64Array,
): { bust: number; win: number } {
  const banks = turnOutcomes(bot, mine, theirs);
  let win = 0;
  for (let points = 1; points < banks.length; points++) {
    win += banks[points] * (mine + points >= 100 ? 1 : 1 - otherWins[theirs * 100 + mine + points]);
  }
  return { bust: banks[0], win };
}
