import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { MAX_FILE_BYTES } from "../../../../src/core/waka/files/limits.ts";
import { formatProblem } from "../../../../src/core/waka/files/problem.ts";
import type { Reading } from "../../../../src/core/waka/files/read.ts";
import { LevelSourceSchema, parseWith } from "../../../../src/core/waka/files/schema.ts";
import { writeConfig } from "../../../../src/core/waka/files/write.ts";
import { buildLevel } from "../../../../src/core/waka/level.ts";
import { run, started } from "../../../support/waka.ts";
import { mangled, MAP, readConfig, readMap, SOURCE } from "./fixtures.ts";

const MAP_SCRAPS = [...'pm07\n\r\t ,;#"', "Title\n", "\u200b", "🍒"];
const CONFIG_SCRAPS = [...'{}[]",:\\/-0#\n', "/*", "null", "1e999", '"map":', '"speed": 2,'];

/** A reading is a valid level that plays, or a refusal; its messages are short and safe to print. */
function assertSound({ source, warnings, errors }: Reading): void {
  assertEquals(source === null, errors.length > 0);
  const text = [...warnings, ...errors].map(formatProblem).join("\n");
  assert(text.length < 8000 && !/[^\P{Cc}\n]/u.test(text), text);
  if (!source) return;
  assertEquals(parseWith(LevelSourceSchema, source), source);
  const level = buildLevel(source);
  assertEquals(run(level, started(level), 30).tick, 150);
}

describe("the file readers", () => {
  // Random bytes mostly test the decoding.
  it("give a level or a refusal for any bytes", () => {
    const survives = fc.property(fc.uint8Array({ maxLength: 60 }), (bytes) => {
      assertSound(readMap(bytes));
      assertSound(readConfig(bytes));
    });
    fc.assert(survives, { seed: 4, numRuns: 500 });
  });

  // Nearly valid maps reach the later checks.
  it("give a level or a refusal for a mangled map", () => {
    const texts = ["", ",", "\t", " "].map((separator) => mangled(MAP.replace(/\B/g, separator), MAP_SCRAPS));
    fc.assert(fc.property(fc.oneof(...texts), (text) => assertSound(readMap(text))), {
      seed: 5,
      numRuns: 1500,
    });
  });

  // So do nearly valid configs.
  it("give a level or a refusal for a mangled config", () => {
    const texts = mangled(writeConfig(SOURCE.settings, "map.txt"), CONFIG_SCRAPS);
    fc.assert(fc.property(texts, (text) => assertSound(readConfig(text))), { seed: 6, numRuns: 1500 });
  });

  // A pattern that backtracks, or a parser that recurses, would hang or crash on a full-sized file of these.
  it("refuse the largest files of one repeated scrap", () => {
    const filled = (scrap: string) => scrap.repeat(MAX_FILE_BYTES / scrap.length);
    for (const scrap of ["7", "7\n", ",", " ", "ab", "x\n"]) {
      assertEquals(readMap(filled(scrap)).source, null);
    }
    for (const scrap of ["[}", '{"a":', '"\\', "/*", "1 "]) {
      assertEquals(readConfig(filled(scrap)).source, null);
    }
  });
});
