import { assertAlmostEquals, assertEquals, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { DumbBot, playTournament, ThresholdBot } from "../../src/pig/mod.ts";
import { winInterval } from "../../src/pig/tournament.ts";

const bots = [new DumbBot(), new ThresholdBot(20)];

describe("playTournament", () => {
  // With a random starter, the rate is the mean of moving first (0.9004) and second (0.8742).
  it("counts every game's winner by seat", () => {
    const [dumb, threshold] = playTournament(bots, 30_000, 1);
    assertEquals(dumb + threshold, 30_000);
    assertAlmostEquals(threshold / 30_000, 0.8873, 0.006);
  });

  // One seed fixes all of the games.
  it("repeats from the same seed only", () => {
    assertEquals(playTournament(bots, 1000, 5), playTournament(bots, 1000, 5));
    assertNotEquals(playTournament(bots, 1000, 5), playTournament(bots, 1000, 6));
  });

  // A progress bar hears of each game as it ends.
  it("reports its progress", () => {
    const seen: number[] = [];
    playTournament(bots, 3, 1, (played) => seen.push(played));
    assertEquals(seen, [1, 2, 3]);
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
