import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { LevelSourceSchema, parseWith } from "../../../../src/core/waka/files/schema.ts";
import { buildLevel } from "../../../../src/core/waka/level.ts";
import { anySource, SOURCE } from "./fixtures.ts";

describe("LevelSourceSchema", () => {
  // Storage and the network carry levels as JSON.
  it("accepts every valid level", () => {
    const accepts = fc.property(anySource, (source) => {
      assertEquals(parseWith(LevelSourceSchema, JSON.parse(JSON.stringify(source))), source);
    });
    fc.assert(accepts, { seed: 2 });
  });

  // A sender's own look-up tables are never trusted.
  it("drops unknown fields", () => assertEquals(parseWith(LevelSourceSchema, buildLevel(SOURCE)), SOURCE));

  // The reader refuses each of these, or writes it another way.
  it("refuses rows that the reader cannot produce", () => {
    const wide = ["p".padEnd(101, "7")];
    const tall = ["p", ...Array(100).fill("7")];
    const haunted = Array(3).fill("g".repeat(90));
    const small = ["", "77", "p0", "pp7", "pmm7", "P7", "ps7", "p7x", "p7\n"].map((row) => [row]);
    for (
      const rows of [...small, [], ["p7", "7"], [7], "p7", wide, tall, ["p".padEnd(90, "7"), ...haunted]]
    ) {
      assertEquals(parseWith(LevelSourceSchema, { ...SOURCE, rows }), null, JSON.stringify(rows));
    }
  });

  // Unlike a config, data has no defaults and no numbers in quotes.
  it("refuses settings that the reader cannot produce", () => {
    const faults = [{ lives: "3" }, { speed: 3 }, { modeLengths: [0] }, { sodaLength: NaN }, {
      tunnels: undefined,
    }];
    for (const fault of faults) {
      assertEquals(
        parseWith(LevelSourceSchema, { ...SOURCE, settings: { ...SOURCE.settings, ...fault } }),
        null,
      );
    }
  });

  // Whatever shape the data has, it is refused rather than thrown at.
  it("refuses any other data", () => {
    const data = fc.oneof(fc.anything(), fc.record({ rows: fc.anything(), settings: fc.anything() }));
    fc.assert(fc.property(data, (value) => parseWith(LevelSourceSchema, value) === null), { seed: 3 });
  });
});
