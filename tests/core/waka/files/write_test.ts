import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { writeConfig, writeMap } from "../../../../src/core/waka/files/write.ts";
import { DEFAULT_SETTINGS } from "../../../../src/core/waka/settings.ts";
import { anySource, MAP, readConfig, readMap } from "./fixtures.ts";

describe("export", () => {
  // The original game must be able to read it.
  it("writes only the original keys unless more are needed", () => {
    const keysOf = (settings = DEFAULT_SETTINGS) => Object.keys(JSON.parse(writeConfig(settings, "map.txt")));
    assertEquals(keysOf(), ["map", "lives", "speed", "frightenedLength", "modeLengths"]);
    assertEquals(keysOf({ ...DEFAULT_SETTINGS, sodaLength: 1, tunnels: true }).length, 7);
  });

  // Byte for byte, when the file was in the original format.
  it("gives an imported map back", () => assertEquals(writeMap(readMap(MAP).source!.rows), MAP));

  // No valid level is misread, however narrow or wordlike its rows.
  it("writes files that read back as the same level", () => {
    fc.assert(
      fc.property(anySource, (source) => {
        const reading = readConfig(writeConfig(source.settings, "é m.txt"), {
          "é m.txt": writeMap(source.rows),
        });
        assertEquals(reading.source, source);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
