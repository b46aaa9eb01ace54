import { assertAlmostEquals, assertEquals, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { advance, fractionAt, hashText, Random } from "../../../src/core/shared/random.ts";

const draws = (random: Random) => Array.from({ length: 20 }, () => random.below(1000));

describe("the seeded generator", () => {
  // Replays and tournaments depend on this.
  it("repeats for one seed and differs for the next", () => {
    assertEquals(draws(new Random(7)), draws(new Random(7)));
    assertNotEquals(draws(new Random(7)), draws(new Random(8)));
  });

  // A loaded die would skew every figure that Pig reports.
  it("picks each item equally often", () => {
    const random = new Random(1);
    const counts = [0, 0, 0, 0, 0, 0];
    for (let i = 0; i < 60_000; i++) counts[random.pick([0, 1, 2, 3, 4, 5])]++;
    for (const count of counts) assertAlmostEquals(count, 10_000, 400);
  });

  // Two frightened ghosts in neighbouring cells must not move in step.
  it("gives neighbouring streams unrelated draws", () => {
    let agreed = 0;
    for (let i = 0, state = 0; i < 10_000; i++, state = advance(state)) {
      if (fractionAt(state, 1) < 0.5 === fractionAt(state, 2) < 0.5) agreed++;
    }
    assertAlmostEquals(agreed, 5000, 200);
  });

  // Checksums must notice swapped characters.
  it("hashes texts by their order", () => {
    assertNotEquals(hashText("ab"), hashText("ba"));
  });
});
