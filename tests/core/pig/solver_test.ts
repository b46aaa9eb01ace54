import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { PigError, Solver } from "../../../src/core/pig/public.ts";

const solver = Solver.shared;
const win = (mine: number, theirs: number, total: number): number => solver.odds(mine, theirs, total).win;

describe("Solver", () => {
  // Bellman's equations have one solution, so meeting them anywhere shows that play is perfect.
  it("meets the equations of perfect play in any position", () => {
    const score = fc.integer({ min: 0, max: 99 });
    const check = (mine: number, theirs: number, total: number): void => {
      const odds = solver.odds(mine, theirs, total);
      const afterFaces = [2, 3, 4, 5, 6].reduce((sum, face) => sum + win(mine, theirs, total + face), 0);
      const hold = mine + total >= 100 ? 1 : 1 - win(theirs, mine + total, 0);
      assertAlmostEquals(odds.roll, (1 - win(theirs, mine, 0) + afterFaces) / 6, 1e-10);
      assertEquals(odds.hold, total === 0 ? null : hold);
      assertEquals(odds.best, total > 0 && hold > odds.roll ? "hold" : "roll");
      assertEquals(odds.win, Math.max(odds.roll, odds.hold ?? 0));
    };
    fc.assert(fc.property(score, score, fc.nat(110), check), { seed: 1, numRuns: 5000 });
  });

  // At 99–99 whoever first avoids a 1 wins: p = 5/6 + (1 − p)/6, so p = 6/7.
  it("gives six in seven at 99 all", () => {
    assertAlmostEquals(win(99, 99, 0), 6 / 7, 1e-12);
  });

  // Slices are counted in work, so their number is fixed, and slicing changes no result.
  it("solves in many slices, to the same result, and then has nothing left to do", () => {
    const sliced = new Solver();
    let slices = 1;
    while (!sliced.work()) slices++;
    assert(slices > 100 && slices < 200, `${slices} slices`);
    assert(sliced.work());
    assertEquals(sliced.odds(12, 34, 5), solver.odds(12, 34, 5));
  });

  // A look-up outside the table would otherwise give a quiet wrong answer.
  it("refuses a position that cannot be", () => {
    for (const [mine, theirs, total] of [[100, 0, 0], [0, -1, 0], [0.5, 0, 0], [0, 0, -2], [0, 0, NaN]]) {
      assertThrows(() => solver.odds(mine, theirs, total), PigError, "must be a whole number");
    }
  });
});
