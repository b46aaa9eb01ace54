import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { BUILT_IN_MAZES } from "../../../../src/core/waka/mazes/built_in.ts";
import { parseReplay } from "../../../../src/core/waka/replay/format.ts";
import { Recording } from "../../../../src/core/waka/replay/recording.ts";

describe("a recording stored as plain JSON", () => {
  // Every option of `newGame` may be left out, so a saved game must not need any of them written.
  it("is read back whichever options it left out", () => {
    for (const options of [{}, { ghost: 1 }, { seed: 5 }, { players: 2 }] as const) {
      const stored = JSON.stringify(new Recording(BUILT_IN_MAZES[0], options).toReplay());
      assertEquals(parseReplay(JSON.parse(stored))?.options, { seed: 0, players: 1, ...options });
    }
  });
});
