import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { directionOf, DIRECTIONS, stepAlong, stepX, stepY } from "../../../src/core/shared/directions.ts";

// Swipes and sticks are never exact: the longer side counts, and a tie goes to up or down.
it("finds the direction nearest to a movement", () => {
  for (const dir of DIRECTIONS) assertEquals(directionOf(3 * stepX(dir) + 1, 3 * stepY(dir) - 1), dir);
  assertEquals({ downRight: directionOf(2, 2), upLeft: directionOf(-2, -2) }, {
    downRight: "down",
    upLeft: "up",
  });
});

// Pickers and menus go back on up and left.
it("steps along a list", () => {
  assertEquals((["up", "left", "down", "right"] as const).map(stepAlong), [-1, -1, 1, 1]);
});
