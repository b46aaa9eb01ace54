import { assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Outcome } from "../../../../src/core/waka/bot/headless_game.ts";
import { type Estimate, estimateMean, summarise } from "../../../../src/core/waka/bot/summary.ts";
import { times } from "../../../../src/core/shared/numbers.ts";

const WON: Outcome = {
  won: true,
  gaveUp: false,
  livesLost: 0,
  deaths: [],
  score: 100,
  fruitLeft: 0,
  ticks: 10,
};
const LOST: Outcome = { ...WON, won: false, livesLost: 1, deaths: [[1, 1]] };

const rounded = ({ low, high }: Estimate): number[] => [low, high].map((end) => Number(end.toFixed(3)));

describe("a summary of games", () => {
  // A win with a life lost is not flawless, and any loss is worse than it.
  it("counts results, and finds the worst game and the deadliest cell", () => {
    const { winRate: _, score: __, ...counts } = summarise([
      WON,
      { ...WON, livesLost: 2, deaths: [[2, 3], [1, 1]], score: 0 },
      LOST,
      { ...LOST, score: 50, gaveUp: true, ticks: 50 },
    ]);
    const deaths = [{ cell: [1, 1], count: 3 }, { cell: [2, 3], count: 1 }] as const;
    assertEquals(counts, { games: 4, wins: 2, flawless: 1, gaveUp: 1, meanTicks: 20, deaths, worst: 3 });
  });

  // The ends are the roots of (p − wins ÷ n)² = z² p (1 − p) ÷ n.
  it("gives Wilson's interval for the wins", () => {
    const interval = (wins: number) => rounded(summarise(times(10, (at) => at < wins ? WON : LOST)).winRate);
    assertEquals([0, 5, 10].map(interval), [[0, 0.278], [0.237, 0.763], [0.722, 1]]);
  });

  // Half the values are −1 and half 1, so the margin is t ÷ √degrees. The values of t are the tables'.
  it("gives Student's interval for a mean", () => {
    const t = (degrees: number) =>
      estimateMean(times(degrees + 1, (at) => (-1) ** at)).high * Math.sqrt(degrees);
    assertEquals([1, 3, 5, 9, 99].map((degrees) => t(degrees).toFixed(2)), [
      "12.71",
      "3.18",
      "2.57",
      "2.26",
      "1.98",
    ]);
    assertEquals(estimateMean([7]), { mean: 7, low: 7, high: 7 });
  });

  // There is no mean, and no worst game.
  it("refuses no games", () => {
    assertThrows(() => summarise([]), RangeError, "at least one game");
  });
});
