import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { checksumOf, encodeLink } from "../../../../src/core/shared/link_codec.ts";
import { Random } from "../../../../src/core/shared/random.ts";
import { cleanMazeName, decodeMaze, encodeMaze } from "../../../../src/core/waka/files/link.ts";
import { buildLevel } from "../../../../src/core/waka/level.ts";
import { anySource, mangled, SOURCE } from "./fixtures.ts";
import * as fc from "fast-check";

const MAZE = { name: "Ada's <b>maze</b> 🍒", source: SOURCE };
const LINK = encodeMaze(MAZE);
const PUBLISHED =
  "1.TY5NDoIwEIWvQmbjhkR-hCohJO69gXFR6FBIoBBaNJFwBDdewCt6BKd04ywm38y8vDcLKN4jZHAWfKe9vCx6_sR8Xxbe9_N6gw96mKeKFAtMw0NDdoXAFd3S0FZCFI0sqI6RJZaGCXN0kgG3dNh0MdzIDo1plSSjBbr2jgQxbUdEAVnoQz8IvKCSprFZzI8Cf2uJayEFk0s9tbIxqFA4LWTMfir432hmpbAjl5p3Gtd1_QE.ae0b6fc4";

const linkOf = (data: unknown) => encodeLink({ noun: "test", version: 1, maxBytes: Infinity }, data);

function errorOf(text: string): string {
  const decoded = decodeMaze(text);
  assert(!decoded.ok, `Expected a refusal of ${text.slice(0, 80)}`);
  return decoded.error;
}

describe("a maze link", () => {
  // It needs no escaping in a URL.
  it("holds any maze with its settings and name", () => {
    const roundTrip = fc.property(anySource, fc.string({ unit: "binary" }), (source, name) => {
      const link = encodeMaze({ name, source });
      assertMatch(link, /^[\w.-]+$/);
      assertEquals(decodeMaze(link), { ok: true, value: { name: cleanMazeName(name), source } });
    });
    fc.assert(roundTrip, { seed: 7 });
  });

  // Links that people have shared must open for good: never change this one.
  it("of version 1 still opens", () => assertEquals(decodeMaze(PUBLISHED), { ok: true, value: MAZE }));

  // The size limit leaves room for the largest level, with nothing to compress.
  it("holds the largest maze", () => {
    const random = new Random(1);
    const row = () => Array.from({ length: 100 }, () => random.below(10)).join("");
    const rows = [`p${row().slice(1)}`, ...Array.from({ length: 99 }, row)];
    const modeLengths = Array.from({ length: 1000 }, (_, at) => at === 0 ? 1 : random.fraction() / 1e5);
    const maze = { name: "Big", source: { rows, settings: { ...SOURCE.settings, modeLengths } } };
    assertEquals(decodeMaze(encodeMaze(maze)), { ok: true, value: maze });
  });

  // A built level is a source too, but its tables stay at home.
  it("holds no more than the maze", () =>
    assertEquals(encodeMaze({ ...MAZE, source: buildLevel(SOURCE) }), LINK));

  // Mail wraps lines, and a sentence's end gets copied too.
  it("survives a line break and trailing punctuation", () => {
    assertEquals(decodeMaze(`${LINK.slice(0, 30)}\r\n%20${LINK.slice(30)}).`), { ok: true, value: MAZE });
  });

  // No cut and no wrong character gives a different maze.
  it("is refused when cut short or altered", () => {
    for (let at = 2; at < LINK.length; at++) {
      assertStringIncludes(errorOf(LINK.slice(0, at)), "damaged");
      assertStringIncludes(
        errorOf(LINK.slice(0, at) + (LINK[at] === "a" ? "b" : "a") + LINK.slice(at + 1)),
        "damaged",
      );
    }
  });

  // The version is read before anything else.
  it("is refused when it is newer", () => assertStringIncludes(errorOf("2.anything"), "newer version"));

  // A short link can inflate to megabytes.
  it("is refused when it is too large, before or after inflating", () => {
    assertStringIncludes(errorOf("1.".padEnd(70_000, "A")), "64 KiB");
    assertStringIncludes(errorOf(linkOf({ ...MAZE, name: "a".repeat(3_000_000) })), "64 KiB");
  });

  // Anyone can make a link with a good checksum.
  it("is checked and cleaned even when intact", () => {
    assertStringIncludes(errorOf(linkOf({ name: "x", source: { ...SOURCE, rows: ["777"] } })), "no start");
    assertEquals(decodeMaze(linkOf({ ...MAZE, name: "a\x1b\u202eb" })), {
      ok: true,
      value: { ...MAZE, name: "ab" },
    });
  });

  // It is intact, so asking for it again would not help.
  it("names the limit that it is over", () => {
    const settings = (changes: object) => ({ settings: { ...SOURCE.settings, ...changes } });
    const limits = [
      [{ rows: ["p".padEnd(101, "7")] }, "100 × 100"],
      [{ rows: ["p", ...Array(100).fill("7")] }, "100 × 100"],
      [
        { rows: ["p".padEnd(100, "7"), ...Array(3).fill("g".repeat(100))] },
        "300 ghosts, and the most is 256",
      ],
      [{ rows: ["p7", "7"] }, "differ in length"],
      [settings({ lives: 1000 }), "1 to 999 lives"],
      [settings({ speed: 3 }), "1 or 2"],
      [settings({ modeLengths: Array(1001).fill(1) }), "1000 mode lengths"],
      [settings({ modeLengths: [0] }), "must last a tick"],
      [settings({ sodaLength: 1e21 }), "1e+20 seconds"],
      [{ rows: null }, "damaged"],
    ] as const;
    for (const [change, limit] of limits) {
      assertStringIncludes(errorOf(linkOf({ name: "x", source: { ...SOURCE, ...change } })), limit);
    }
  });

  // With the checksum put right, the damage reaches the inflater and the schema.
  it("gives a maze or a refusal for any content", () => {
    const contents = fc.oneof(mangled(LINK.split(".")[1], [..."Az09-_"]), fc.base64String());
    const survives = fc.property(contents, (content) => {
      const decoded = decodeMaze(`1.${content}.${checksumOf(content)}`);
      assert(
        decoded.ok ? buildLevel(decoded.value.source).fruitTotal > 0 : decoded.error.includes("maze link"),
      );
    });
    fc.assert(survives, { seed: 8, numRuns: 1500 });
  });
});

describe("cleanName", () => {
  // Markup stays, as text.
  it("drops control and bidi characters, and keeps to one line", () => {
    assertEquals(cleanMazeName(" <i>My\0\u202e\n\tmaze\ud800 "), "<i>My maze");
  });

  // The cut never splits a character.
  it("cuts a name to 40 characters", () =>
    assertEquals(cleanMazeName(`a${"🍒".repeat(99)}`), `a${"🍒".repeat(39)}`));

  // There is always something to show.
  it("names a maze that has no name", () => assertEquals(cleanMazeName(" \u2066"), "Untitled"));
});
