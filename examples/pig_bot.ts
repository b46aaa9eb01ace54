// A bot for Pig that takes more risks when it is behind.
//
//   deno task pig --players examples/pig_bot.ts,threshold:20 --games 10000
import type { Choice, PigView } from "@waka-arcade/core/pig";

/** Called once for each game. */
export default function paceBot() {
  return {
    decide({ seat, scores, turnTotal }: PigView): Choice {
      const mine = scores[seat];
      const leader = Math.max(...scores.filter((_, other) => other !== seat));
      if (mine + turnTotal >= 100) return "hold";
      // Near the end, a turn's total is worth less than the chance to win at once.
      if (Math.max(mine, leader) > 70) return "roll";
      return turnTotal >= 21 + (leader - mine) / 8 ? "hold" : "roll";
    },
  };
}
