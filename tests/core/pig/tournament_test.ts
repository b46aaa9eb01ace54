import { assertAlmostEquals, assertEquals, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { DumbBot, ThresholdBot, Tournament } from "../../../src/core/pig/public.ts";
import { winInterval } from "../../../src/core/pig/tournament.ts";

const bots = [new DumbBot(), new ThresholdBot(20)];

describe("Tournament", () => {
  // With a random starter, the rate is the mean of moving first (0.9004) and second (0.8742).
  it("counts every game's winner by seat", () => {
    const [dumb, threshold] = new Tournament(bots, 1).play(30_000);
    assertEquals(dumb + threshold, 30_000);
    assertAlmostEquals(threshold / 30_000, 0.8873, 0.006);
  });

  // One seed fixes all of the games, however they are batched.
  it("repeats from the same seed only", () => {
    const batched = new Tournament(bots, 5);
    batched.play(300);
    assertEquals(batched.play(700), new Tournament(bots, 5).play(1000));
    assertNotEquals(new Tournament(bots, 5).play(1000), new Tournament(bots, 6).play(1000));
  });
});

describe("winInterval", () => {
  // Worked from Wilson's formula; a clean sweep still leaves doubt, and never passes 0 or 1.
  it("is Wilson's 95% interval", () => {
    const rounded = (wins: number, games: number): string[] =>
      winInterval(wins, games).map((end) => end.toFixed(4));
    assertEquals(rounded(50, 100), ["0.4038", "0.5962"]);
    assertEquals(rounded(0, 10), ["0.0000", "0.2775"]);
    assertEquals(rounded(10, 10), ["0.7225", "1.0000"]);
  });
});
