import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Terrain } from "../../../../src/core/waka/bot/terrain.ts";
import { levelOf } from "../../../support/waka.ts";

describe("Terrain", () => {
  const terrain = new Terrain(levelOf("p..#.# .#.... ...#.#"));

  // The middle row leaves the ring, and forks three ways.
  it("counts how deep a cell lies in a dead end", () => {
    assertEquals([6, 8, 9, 10, 11, 4].map((cell) => terrain.deadEndDepth(cell)), [0, 0, 1, 2, 3, 3]);
  });

  // Only the ring's eight cells count.
  it("measures openness without the dead ends", () => {
    assertEquals(terrain.openness(8), Math.sqrt(8));
  });

  // Taking off ends leaves nothing here, and must still stop.
  it("takes a maze with no loop for one dead end", () => {
    const corridor = new Terrain(levelOf("p...."));
    assertEquals([0, 1, 2, 3, 4].map((cell) => corridor.deadEndDepth(cell)), [3, 2, 1, 2, 3]);
  });
});
