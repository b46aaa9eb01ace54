import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import type { Problem } from "../../../../src/core/waka/files/problem.ts";
import { type Reading, readLevel } from "../../../../src/core/waka/files/read.ts";
import type { InputFile } from "../../../../src/core/waka/files/text.ts";
import type { LevelSource } from "../../../../src/core/waka/level.ts";
import { DEFAULT_SETTINGS } from "../../../../src/core/waka/settings.ts";

/** A small closed maze with an empty first row, and one of each pick-up. */
export const ROWS = ["0000000", "6111115", "2p70c82", "2761572", "279g0a2", "4111113"];

/** `ROWS` as a map file. */
export const MAP = `${ROWS.join("\n")}\n`;

/** `ROWS` with the default settings. */
export const SOURCE: LevelSource = { rows: ROWS, settings: DEFAULT_SETTINGS };

/** A file from its text or its bytes. */
export function fileOf(name: string, content: string | Uint8Array): InputFile {
  return { name, bytes: typeof content === "string" ? new TextEncoder().encode(content) : content };
}

/** Reads a map on its own. */
export function readMap(content: string | Uint8Array): Reading {
  return readLevel(fileOf("map.txt", content), () => null);
}

/** Reads a config among some maps, which are found by their exact paths. */
export function readConfig(
  content: string | Uint8Array,
  maps: Record<string, string> = { "map.txt": MAP },
): Reading {
  return readLevel(
    fileOf("config.json", content),
    (path) => Object.hasOwn(maps, path) ? fileOf(path, maps[path]) : null,
  );
}

/** The one warning of a file that loads. */
export function onlyWarning({ source, warnings, errors }: Reading): Problem {
  assertEquals(
    { errors, warningCount: warnings.length },
    { errors: [], warningCount: 1 },
    JSON.stringify({ errors, warnings }),
  );
  assert(source);
  return warnings[0];
}

/** The one error of a file that is refused. */
export function onlyError({ source, errors }: Reading): Problem {
  assertEquals(
    { source, errorCount: errors.length },
    { source: null, errorCount: 1 },
    JSON.stringify(errors),
  );
  return errors[0];
}

/** A problem's line and column. */
export function lineAndColumn({ line, column }: Problem): [number, number] {
  return [line, column];
}

const seconds = fc.oneof(fc.nat(30), fc.double({ min: 0, max: 1e20, noNaN: true }));

/** Any valid level of up to 8 × 8 cells, closed or not. */
export const anySource: fc.Arbitrary<LevelSource> = fc.record({
  width: fc.integer({ min: 1, max: 8 }),
  tiles: fc.array(fc.constantFrom(..."0123456789gaciw"), { maxLength: 48, size: "max" }),
  needed: fc.constantFrom("p7", "p8", "7mp"),
  at: fc.nat(48),
  settings: fc.record({
    lives: fc.integer({ min: 1, max: 999 }),
    speed: fc.constantFrom(1 as const, 2 as const),
    modeLengths: fc.array(seconds).map((lengths) => [...lengths, 1]),
    frightenedLength: seconds,
    sodaLength: seconds,
    tunnels: fc.boolean(),
  }),
}).map(({ width, tiles, needed, at, settings }) => {
  const cells = tiles.toSpliced(at, 0, needed).join("");
  const rows = cells.match(new RegExp(`.{1,${width}}`, "g"))!.map((row) => row.padEnd(width, "0"));
  return { rows, settings: { ...settings } };
});

/** A text after a few random cuts and insertions of `scraps`. */
export function mangled(text: string, scraps: readonly string[]): fc.Arbitrary<string> {
  const edit = fc.tuple(
    fc.nat(text.length),
    fc.nat(3),
    fc.oneof(fc.constantFrom("", ...scraps), fc.string({ unit: "binary", maxLength: 2 })),
  );
  return fc.array(edit, { minLength: 1, maxLength: 4 }).map((edits) =>
    edits.reduce((now, [at, cut, scrap]) => now.slice(0, at) + scrap + now.slice(at + cut), text)
  );
}
