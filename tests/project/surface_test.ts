import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as pig from "../../src/core/pig/public.ts";
import * as waka from "../../src/core/waka/public.ts";

describe("the public exports", () => {
  // A released name can never be withdrawn, so adding one should be a decision.
  it("are exactly these for Waka Waka", () => {
    assertEquals(
      Object.keys(waka).join(" "),
      "WakaBot buildLevel cellOf formatProblem generateMaze modeOf newGame pickupAt playTrial readLevel readMapText " +
        "step targetOf",
    );
  });

  // The same holds for the second game.
  it("are exactly these for Pig", () => {
    assertEquals(
      Object.keys(pig).join(" "),
      "Bot Die DumbBot GOAL HumanPlayer OptimalBot PigError PigGame Player Solver ThresholdBot Tournament advise " +
        "restoreMatch review saveMatch startMatch",
    );
  });
});
