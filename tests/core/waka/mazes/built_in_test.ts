import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import mainConfig from "../../../../maps/config.json" with { type: "json" };
import furnaceConfig from "../../../../maps/furnace.json" with { type: "json" };
import furnaceMap from "../../../../maps/furnace.txt" with { type: "text" };
import gardenConfig from "../../../../maps/garden.json" with { type: "json" };
import gardenMap from "../../../../maps/garden.txt" with { type: "text" };
import manorConfig from "../../../../maps/manor.json" with { type: "json" };
import manorMap from "../../../../maps/manor.txt" with { type: "text" };
import mainMap from "../../../../maps/map.txt" with { type: "text" };
import subwayConfig from "../../../../maps/subway.json" with { type: "json" };
import subwayMap from "../../../../maps/subway.txt" with { type: "text" };
import whirlpoolConfig from "../../../../maps/whirlpool.json" with { type: "json" };
import whirlpoolMap from "../../../../maps/whirlpool.txt" with { type: "text" };
import { findAmong, readLevel } from "../../../../src/core/waka/files/read.ts";
import type { InputFile } from "../../../../src/core/waka/files/text.ts";
import { BUILT_IN_MAZES } from "../../../../src/core/waka/mazes/built_in.ts";
import { DEFAULT_SETTINGS } from "../../../../src/core/waka/settings.ts";
import { flawsOf } from "./flaws.ts";

const FILES = [
  [mainConfig, "map.txt", mainMap],
  [gardenConfig, "garden.txt", gardenMap],
  [subwayConfig, "subway.txt", subwayMap],
  [manorConfig, "manor.txt", manorMap],
  [whirlpoolConfig, "whirlpool.txt", whirlpoolMap],
  [furnaceConfig, "furnace.txt", furnaceMap],
] as const;

const fileOf = (name: string, text: string): InputFile => ({ name, bytes: new TextEncoder().encode(text) });

describe("the built-in mazes", () => {
  // The page skips the reader for these, so the two must agree.
  it("are what the file reader makes of maps/, with no warnings", () => {
    assertEquals(
      FILES.map(([config, mapName, map]) =>
        readLevel(fileOf("config.json", JSON.stringify(config)), findAmong([fileOf(mapName, map)]))
      ),
      BUILT_IN_MAZES.map(({ source }) => ({ source, warnings: [], errors: [] })),
    );
  });

  // They meet the same standard as generated mazes.
  it("have joined walls, one-cell corridors, no dead ends and fair starts", () => {
    for (const { name, source } of BUILT_IN_MAZES) {
      assertEquals({ name, flaws: flawsOf(source) }, { name, flaws: [] });
    }
  });

  // The first maze is the game as the rules describe it.
  it("start with the four named ghosts, four SuperFruit, a can and the default settings", () => {
    const { rows, settings } = BUILT_IN_MAZES[0].source;
    assertEquals([...rows.join("").replace(/[0-7]/g, "")].sort().join(""), "88889acimpw");
    assertEquals(settings, DEFAULT_SETTINGS);
  });
});
