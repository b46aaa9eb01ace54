import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { lineBetween } from "../../../src/core/editor/line.ts";
import { distanceSquared } from "../../../src/core/waka/grid.ts";

describe("lineBetween", () => {
  // A diagonal step would leave a corridor that Waka cannot walk.
  it("joins any two cells side to side, close to the true line", async () => {
    const cell = fc.tuple(fc.integer({ min: -20, max: 20 }), fc.integer({ min: -20, max: 20 }));
    await fc.assert(
      fc.property(cell, cell, (from, to) => {
        const line = lineBetween(from, to);
        assertEquals([line[0], line.at(-1)], [from, to]);
        assert(line.slice(1).every((next, index) => distanceSquared(next, line[index]) === 1));
        const area = ([x, y]: readonly number[]) =>
          (x - from[0]) * (to[1] - from[1]) - (y - from[1]) * (to[0] - from[0]);
        assert(line.every((at) => area(at) ** 2 <= distanceSquared(from, to)));
      }),
      { seed: 1 },
    );
  });
});
