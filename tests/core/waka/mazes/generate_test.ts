import { assert, assertEquals, assertNotEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { hashText, SEED_LIMIT } from "../../../../src/core/shared/random.ts";
import { generateMaze, mazeOfTheDay } from "../../../../src/core/waka/mazes/generate.ts";
import { DEFAULT_SETTINGS } from "../../../../src/core/waka/settings.ts";
import { levelOf } from "../../../support/waka.ts";
import { flawsOf } from "./flaws.ts";

const seeds = fc.integer({ min: 0, max: SEED_LIMIT - 1 });
const shapeOf = (row: string): string => row.replace(/[1-6]/g, "#").replace(/[a-z]/g, "0");

describe("generateMaze", () => {
  // Everything promised of a generated maze, and that no two seeds share their walls.
  it("makes a different, symmetrical, well-made maze for each of 1,000 seeds", async () => {
    const walls = new Set<string>();
    const sample = new Set([
      0,
      SEED_LIMIT - 1,
      ...await fc.sample(fc.noBias(seeds), { seed: 1, numRuns: 998 }),
    ]);
    for (const seed of sample) {
      const maze = generateMaze(seed);
      const shape = maze.rows.map(shapeOf);
      assertEquals(flawsOf(maze), [], `seed ${seed}: ${flawsOf(maze)}`);
      assertEquals(shape.map((row) => [...row].reverse().join("")), shape, `seed ${seed} is lopsided`);
      assertEquals([...maze.rows.join("").replace(/[0-7]/g, "")].sort().join(""), "888899acimpw");
      walls.add(shape.join("").replace(/[^#]/g, "0"));
    }
    assertEquals(walls.size, 1000);
  });

  // These seeds tempt it to join pieces round a corner block, and round one on the mirror.
  it("never closes a ring of wall round a corridor", () => {
    for (const seed of [3731146296, 743, 2198]) assertEquals(flawsOf(generateMaze(seed)), []);
  });

  // Links and scores name a maze by its seed, so a change here breaks them.
  it("keeps giving the same mazes for the same seeds", () => {
    const rows = Array.from({ length: 50 }, (_, seed) => generateMaze(seed).rows.join(""));
    assertEquals(hashText(rows.join("")), 2855705326);
    assertEquals(generateMaze(1).settings, DEFAULT_SETTINGS);
  });

  // The check behind the property test must be able to fail.
  it("is judged by a check that finds every kind of flaw", () => {
    const flaws = flawsOf(levelOf("####### #pc.#.# #..#### #######"));
    assertEquals(flaws.length, 10, flaws.join());
    assert(flaws.includes("dead end") && flaws.includes("out of reach"));
  });
});

describe("mazeOfTheDay", () => {
  // Everyone must get the same maze on a date, whichever version of the page they run.
  it("keeps giving the same maze for a date", () => {
    assertEquals(hashText(mazeOfTheDay("2031-04-09").rows.join("")), 4230261804);
  });

  // Tomorrow brings a new maze.
  it("changes from one day to the next", () => {
    assertNotEquals(mazeOfTheDay("2031-12-31").rows, mazeOfTheDay("2032-01-01").rows);
  });

  // Another way to write the date would hash to another maze.
  it("refuses anything but a plain date", () => {
    for (const text of ["", "2031-4-9", "2031-13-01", "2031-04-09T10:00:00Z"]) {
      assertThrows(() => mazeOfTheDay(text), RangeError, "YYYY-MM-DD");
    }
  });
});
