import { assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import {
  DumbBot,
  OptimalBot,
  PigGame,
  type Player,
  Solver,
  ThresholdBot,
} from "../../../src/core/pig/public.ts";
import { exactDuel, turnOutcomes } from "./exact.ts";
import { decision, finish, viewOf } from "./table.ts";

const GAMES = 30_000;
const TURN_OF_20 = new Map([
  [0, 0.624541],
  [20, 0.099713],
  [21, 0.094991],
  [22, 0.074189],
  [23, 0.054196],
  [24, 0.035198],
  [25, 0.017173],
]);
const DUELS: [name: string, bots: [Player, Player], chances: [number, number], within: number][] = [
  ["optimal against optimal", [new OptimalBot(), new OptimalBot()], [0.530593, 1 - 0.530593], 5e-7],
  ["optimal against threshold 20", [new OptimalBot(), new ThresholdBot(20)], [0.5997, 0.5378], 5e-5],
  ["threshold 20 against dumb", [new ThresholdBot(20), new DumbBot()], [0.9004, 0.8742], 5e-5],
];

/** Checks a count against its chance, within four standard errors. */
function assertRate(hits: number, trials: number, chance: number): void {
  assertAlmostEquals(hits / trials, chance, 4 * Math.sqrt(chance * (1 - chance) / trials));
}

describe("Pig's known figures", () => {
  for (const [name, bots, chances, within] of DUELS) {
    // The bots' own decisions, summed over every possible game, match to the last digit given.
    it(`gives the exact chances of ${name}, moving first and second`, () => {
      exactDuel(...bots).forEach((chance, order) => assertAlmostEquals(chance, chances[order], within));
    });

    // Real games, with the real die and starter, agree with the same figures.
    it(`wins as often in real games of ${name}`, () => {
      const games = [0, 0];
      const wins = [0, 0];
      for (let seed = 0; seed < GAMES; seed++) {
        const game = new PigGame(bots, seed);
        const starter = game.view.seat;
        games[starter]++;
        if (finish(game).winner === bots[0]) wins[starter]++;
      }
      chances.forEach((chance, order) => assertRate(wins[order], games[order], chance));
    });
  }

  // Neller and Presser's figure, straight from the solver.
  it("solves the first player's chance as 0.530593", () => {
    assertAlmostEquals(Solver.shared.odds(0, 0, 0).win, 0.530593, 5e-7);
  });

  // Those seven outcomes have these chances, and no other can happen.
  it("gives a threshold-20 turn its exact scores", () => {
    turnOutcomes(new ThresholdBot(20), 0, 0).forEach((chance, points) => {
      assertAlmostEquals(chance, TURN_OF_20.get(points) ?? 0, 5e-7);
    });
  });

  // The first turns of real games fall the same way.
  it("scores real threshold-20 turns at those rates", () => {
    const counts = new Map<number, number>();
    for (let seed = 0; seed < GAMES; seed++) {
      const game = new PigGame([new ThresholdBot(20), new ThresholdBot(20)], seed);
      while (game.advance()!.type === "roll");
      const points = Math.max(...game.view.scores);
      counts.set(points, (counts.get(points) ?? 0) + 1);
    }
    assertEquals(counts.size, TURN_OF_20.size);
    for (const [points, chance] of TURN_OF_20) assertRate(counts.get(points)!, GAMES, chance);
  });

  // The opening turn's threshold is 21, not the folk rule's 20.
  it("rolls on 20 and holds on 21 at 0–0", () => {
    assertEquals([20, 21].map((total) => decision(new OptimalBot(), viewOf([0, 0], total))), [
      "roll",
      "hold",
    ]);
  });

  // Perfect play is no threshold: a larger total can be worth rolling on.
  it("holds on 22 yet rolls on 27 at 41 against 49", () => {
    for (const [total, choice, chance] of [[22, "hold", 0.6023], [27, "roll", 0.6556]] as const) {
      assertEquals(decision(new OptimalBot(), viewOf([41, 49], total)), choice);
      assertAlmostEquals(Solver.shared.odds(41, 49, total).win, chance, 5e-5);
    }
  });
});
