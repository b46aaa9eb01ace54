import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { findAmong, readLevel } from "../../../../src/core/waka/files/read.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../../../src/core/waka/settings.ts";
import { fileOf, lineAndColumn, MAP, onlyError, onlyWarning, readConfig, ROWS, SOURCE } from "./fixtures.ts";

const withMap = (entries: string) => readConfig(`{"map": "map.txt", ${entries}}`);

describe("a config that loads", () => {
  const forms: Record<string, [entries: string, settings: Partial<Settings>]> = {
    "only a map": ["", {}],
    "every key": [
      '"lives": 999, "speed": 2, "modeLengths": [0, 0.5], "frightenedLength": 0, "sodaLength": 1.5, "tunnels": true',
      { lives: 999, speed: 2, modeLengths: [0, 0.5], frightenedLength: 0, sodaLength: 1.5, tunnels: true },
    ],
    "no sodaLength": ['"frightenedLength": 4', { frightenedLength: 4, sodaLength: 4 }],
    "invisLength": ['"invisLength": 2', { sodaLength: 2 }],
    "sodaLength before invisLength": ['"sodaLength": 0, "invisLength": 2', { sodaLength: 0 }],
    "a mode of half a tick, rounded up": ['"modeLengths": [0.00834]', { modeLengths: [0.00834] }],
    "comments": ['// one\n/* "two" # */ "lives": 5 # three\n', { lives: 5 }],
    "trailing commas": ['"modeLengths": [1, 2,],', { modeLengths: [1, 2] }],
    "no-break spaces": ['\u00a0"lives":\u00a02', { lives: 2 }],
    "keys in another letter case": ['"LIVES": 1, "modelengths": [3]', { lives: 1, modeLengths: [3] }],
    "values in quotes": [
      '"speed": "2", "modeLengths": [" 1.5 ", "1e1"], "tunnels": "False"',
      { speed: 2, modeLengths: [1.5, 10] },
    ],
    "true in quotes": ['"tunnels": "true"', { tunnels: true }],
  };
  for (const [form, [entries, settings]] of Object.entries(forms)) {
    // What is not given has its default, and nothing is said.
    it(`may have ${form}`, () => {
      const source = { rows: ROWS, settings: { ...DEFAULT_SETTINGS, ...settings } };
      assertEquals(withMap(entries), { source, warnings: [], errors: [] });
    });
  }

  // \n, \t, \u and \m would all be escapes, good or bad, anywhere else.
  it("takes a backslash in map as a folder separator", () => {
    for (const separator of ["\\", "\\\\", "/", "\\/"]) {
      const path = ["my #1", "new", "test", "user", "map.txt"].join(separator);
      const reading = readConfig(`{"Map": "${path}"}`, { "my #1/new/test/user/map.txt": MAP });
      assertEquals(reading, { source: SOURCE, warnings: [], errors: [] });
    }
  });

  // The name alone decides, in any letter case; a BOM and a code fence do no harm.
  it("is any file whose name ends in .json", () => {
    const text = '\ufeff```json\n{"map": "m"}\n```';
    const find = () => fileOf("m", MAP);
    assertEquals(readLevel(fileOf("A.JSON", text), find).source, SOURCE);
    assertEquals(readLevel(fileOf("a.json.txt", text), find).source, null);
  });

  // Dropped files have lost their folders, which is nobody's fault. An exact name beats a near one.
  it("finds its map among dropped files without a warning", () => {
    const config = fileOf("c.json", '{"map": "src\\Map.txt"}');
    for (const files of [[fileOf("map.TXT", MAP)], [fileOf("map.txt", ""), fileOf("Map.txt", MAP)]]) {
      assertEquals(readLevel(config, findAmong(files)), { source: SOURCE, warnings: [], errors: [] });
    }
    assertStringIncludes(onlyError(readLevel(config, findAmong([config]))).cause, "no such map");
  });
});

describe("a config that loads with a warning", () => {
  // The suggestion is the nearest key, and the value is not used.
  it("ignores an unknown key", () => {
    const guesses = { live: "lives", frightenLength: "frightenedLength", invisibleLength: "invisLength" };
    for (const [key, guess] of Object.entries(guesses)) {
      const reading = withMap(`"${key}": "a \\"#1\\" value"`);
      const warning = onlyWarning(reading);
      assertEquals({ source: reading.source, key: warning.key, place: lineAndColumn(warning) }, {
        source: SOURCE,
        key,
        place: [1, 20],
      });
      assertStringIncludes(warning.mend, `"${guess}"`);
    }
  });

  // Names that every object inherits are unknown keys like any other.
  it("sums up unknown keys", () => {
    const { cause } = onlyWarning(withMap('"__proto__": {"lives": 1}, "constructor": 2'));
    assertEquals(cause, 'The unknown keys "__proto__", "constructor" were ignored.');
  });

  // The last value counts, as in other JSON readers.
  it("says when a key is repeated", () => {
    const reading = withMap('"lives": 0, "Lives": 2');
    assertEquals({ key: onlyWarning(reading).key, lives: reading.source?.settings.lives }, {
      key: "Lives",
      lives: 2,
    });
  });

  // The path wins when both exist.
  it("falls back on a map of that name beside it", () => {
    const config = '{\n"map": "C:\\games\\map.txt"}';
    const warning = onlyWarning(readConfig(config));
    assertEquals({
      key: warning.key,
      place: lineAndColumn(warning),
      saysBeside: warning.cause.includes("beside"),
    }, { key: "map", place: [2, 8], saysBeside: true });
    assertEquals(readConfig(config, { "C:/games/map.txt": MAP, "map.txt": "" }).warnings, []);
  });
});

describe("a config that is refused", () => {
  const badValues: Record<string, Record<string, string[]>> = {
    "out of range": {
      lives: ["0", "1000", "2.5", '"0"'],
      speed: ["0", "3", "1.5"],
      modeLengths: ["[7, -1]"],
      frightenedLength: ["-1", "1e999"],
      sodaLength: ["-0.1"],
      invisLength: ["1e21"],
    },
    "not valid": {
      lives: ['"three"', '""', "null", "true", "[3]", '"0x10"'],
      modeLengths: ["[]", "[0, 0.008]", "7", "[[7]]", "[7, null]", `[${"1,".repeat(1001)}]`],
      frightenedLength: ["{}"],
      tunnels: ["1", '"yes"'],
    },
  };
  for (const [fault, byKey] of Object.entries(badValues)) {
    // The error names the key. Only a number, where a number belongs, is called out of range.
    it(`has a value that is ${fault}`, () => {
      for (const [key, values] of Object.entries(byKey)) {
        for (const value of values) {
          const error = onlyError(withMap(`"${key}": ${value}`));
          assertEquals({ key: error.key, namesFault: error.cause.endsWith(`is ${fault} for ${key}.`) }, {
            key,
            namesFault: true,
          }, value);
        }
      }
    });
  }

  const faults: Record<string, [text: string, cause: string, place: [number, number]]> = {
    "a missing comma": ['{"map": "map.txt"\r\n "lives": 3}', "comma is missing", [2, 2]],
    "an unclosed quote": ['{"map": "map.txt",\n"lives: 3\n}', "no closing quote", [2, 1]],
    "curly quotes": ["{“map”: “map.txt”}", "not a key or a value", [1, 2]],
    "a missing value": ['{"map": "map.txt", "lives": }', "value is missing", [1, 29]],
    "a bad escape outside map": ['{"map": "map.txt", "a": "\\q"}', "cannot be read", [1, 25]],
    "no end": ['{"map": "map.txt"', "} is missing", [1, 18]],
    "nothing in it": ["// later", "empty", [1, 1]],
    "a list for its top": [" [1]", "not a JSON object", [1, 2]],
    "endless nesting": ["[".repeat(500_000), "nested", [1, 65]],
    "no map": ['{"lives": 3}', "names no map", [1, 1]],
    "a number for its map": ['{"map": 7}', "not valid", [1, 9]],
    "an empty map name": ['{"map": " "}', "not valid", [1, 9]],
    "no such map": ['{"map": "a/b.txt"}', 'no such map file: "a/b.txt"', [1, 9]],
    "a folder for its map": ['{"map": "maps/"}', "no such map", [1, 9]],
    "one bad mode": ['{"map": "map.txt", "modeLengths": [1,\n -2]}', "value -2 is", [2, 2]],
    "zero bytes in it": ["{\0\0\0}", "not text", [1, 1]],
  };
  for (const [fault, [text, cause, place]] of Object.entries(faults)) {
    // Each refusal names its cause and its place, without a trail of follow-on errors.
    it(`has ${fault}`, () => {
      const error = onlyError(readConfig(text));
      assertStringIncludes(error.cause, cause);
      assertEquals({ file: error.file, place: lineAndColumn(error) }, { file: "config.json", place });
    });
  }

  // Broken JSON hides neither the bad values nor the map's own faults.
  it("lists its own problems and its map's at once", () => {
    const { errors } = readConfig('{"map": "m"\n"lives": 0\n"speed": 9}', { m: "777" });
    assertEquals(errors.map(({ file, key }) => key ?? file), ["config.json", "lives", "speed", "m"]);
    assertStringIncludes(errors[0].mend, "Then look at line 3.");
  });
});
