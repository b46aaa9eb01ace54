// Fails unless coverage/lcov.info reaches the thresholds. A file that no test loads counts as wholly missed.
import { join } from "node:path";
import { readProjectFile, ROOT, typeScriptFiles, withoutComments } from "../tests/support/sources.ts";

/** What needs a page, a canvas, WebGL or Web Audio to run. The browser tests exercise it, and all the rest is gated. */
const NEEDS_BROWSER = [
  "src/web/",
  "src/room/",
  "src/engine/audio/synth.ts",
  "src/engine/draw/brush.ts",
  "src/engine/draw/screen_renderer.ts",
  "src/engine/draw/sprite_atlas.ts",
];

const sourceFiles = typeScriptFiles("src");
const stale = NEEDS_BROWSER.filter((prefix) => !sourceFiles.some((path) => path.startsWith(prefix)));
if (stale.length > 0) throw new Error(`NEEDS_BROWSER names what is gone: ${stale.join(", ")}`);
const outsideBrowser = sourceFiles.filter((path) => !NEEDS_BROWSER.some((prefix) => path.startsWith(prefix)));

const GATES = [
  { name: "src/core/waka", paths: typeScriptFiles("src/core/waka"), percent: 95 },
  { name: "src/core/pig", paths: typeScriptFiles("src/core/pig"), percent: 95 },
  { name: "all that runs outside a browser", paths: outsideBrowser, percent: 90 },
];

type Coverage = Record<"lines" | "branches", { hit: number; total: number }>;

const records = new Map(
  readProjectFile("coverage/lcov.info").split("end_of_record").map((
    record,
  ) => [record.match(/^SF:(.*)$/m)?.[1], record]),
);

/** An estimate for a file that has no record. One that holds only types has nothing to miss. */
function whollyMissed(path: string): Coverage {
  const text = withoutComments(readProjectFile(path));
  const code = /^(?!import |export (type|interface|\*|\{)|type |interface )\w/m.test(text) ? text : "";
  return {
    lines: { hit: 0, total: code.split("\n").filter((line) => line.trim() !== "").length },
    branches: { hit: 0, total: 2 * (code.match(/\bif\b| \? |&&|\|\||\?\?/g)?.length ?? 0) },
  };
}

function coverageOf(path: string): Coverage {
  const record = records.get(join(ROOT, path));
  if (record === undefined) return whollyMissed(path);
  const field = (name: string) => Number(record.match(new RegExp(`^${name}:(\\d+)`, "m"))?.[1] ?? 0);
  return {
    lines: { hit: field("LH"), total: field("LF") },
    branches: { hit: field("BRH"), total: field("BRF") },
  };
}

for (const { name, paths, percent } of GATES) {
  const files = paths.map(coverageOf);
  for (const kind of ["lines", "branches"] as const) {
    const sum = (count: "hit" | "total") => files.reduce((sum, file) => sum + file[kind][count], 0);
    const reached = 100 * sum("hit") / sum("total");
    const passed = reached > percent;
    console.log(
      `coverage of ${name}: ${reached.toFixed(1)}% of ${kind} (needs ${percent}%) ${
        passed ? "ok" : "TOO LOW"
      }`,
    );
    if (!passed) Deno.exitCode = 1;
  }
}
