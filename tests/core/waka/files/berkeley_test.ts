import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { autotileWalls } from "../../../../src/core/editor/autotile.ts";
import { type Reading, readMapText } from "../../../../src/core/waka/files/read.ts";
import { buildLevel } from "../../../../src/core/waka/level.ts";
import { DEFAULT_SETTINGS } from "../../../../src/core/waka/settings.ts";
import {
  lineAndColumn,
  mangled,
  MAP,
  onlyError,
  onlyWarning,
  readConfig,
  readMap,
  ROWS,
} from "./fixtures.ts";

const LINES = ["%%%%%%%%", "%P.G o1%", "%.%%%%.%", "%.%%%%.%", "%4 G.G.%", "%%%%%%%%"];
const LAYOUT = `${LINES.join("\n")}\n`;
const READ = ["61111115", "2p7c08a2", "27611572", "27411372", "2i0w7c72", "41111113"];
const LOADED: Reading = { source: { rows: READ, settings: DEFAULT_SETTINGS }, warnings: [], errors: [] };

const readLayout = (lines: readonly string[]): Reading => readMapText("mine.lay", lines.join("\n"));

describe("a Berkeley layout", () => {
  // The digits are ghosts here, not walls, and the fifth ghost is a Chaser again.
  it("loads with its corners worked out and the named ghosts in turn", () => {
    assertEquals(readLayout(LINES), LOADED);
  });

  // A pasted layout has no name, and one with no outer wall has only its name.
  it("is known by its wall or by its name, and may be a config's map", () => {
    assertEquals(readMap(LAYOUT), LOADED);
    assertEquals(readConfig(`{"map": "a.lay"}`, { "a.lay": LAYOUT }), LOADED);
    assertEquals(readMapText("OPEN.LAY", "P.o\n.%1").source?.rows, ["p78", "72c"]);
  });

  // These loaded as maps before there were layouts.
  it("is not a map under a banner of percent signs", () => {
    assertEquals(readMap(`${"%%%%%%%%%%\n".repeat(9)}${MAP}`).source?.rows, ROWS);
  });

  // The forms that every map may take.
  it("loads the same with spaces round rows, comments, other capitals or separators", () => {
    const forms = [
      LINES.map((line, at) => `${" ".repeat(at)}${line}   \r\n`).join("\r\n"),
      `# mine\n${LAYOUT.toUpperCase()}`,
      LAYOUT.toLowerCase(),
      ...[",", ";", "\t"].map((separator) => LINES.map((line) => [...line].join(separator)).join("\n")),
    ];
    for (const form of forms) assertEquals(readMap(form), LOADED, form);
  });

  // Even a row past the largest width is only cut.
  it("has longer rows cut to the first, with a warning", () => {
    const reading = readLayout(LINES.with(5, "%".repeat(150)));
    assertEquals({ rows: reading.source?.rows, warningAt: lineAndColumn(onlyWarning(reading)) }, {
      rows: READ,
      warningAt: [6, 9],
    });
    const most = readLayout(LINES.map((line, at) => at > 0 ? `${line}%` : line));
    assertEquals(most.source?.rows, READ);
    assertStringIncludes(onlyWarning(most).cause, "were cut to 8 cells");
  });

  // Each mend names the layout's own characters.
  it("is warned of for a title or an unknown character", () => {
    assertStringIncludes(onlyWarning(readMap(`My layout\n${LAYOUT}`)).cause, "title");
    const unknown = onlyWarning(readMap(LAYOUT.replace("G o", "G7o")));
    assertEquals({ at: lineAndColumn(unknown), mend: unknown.mend.slice(0, 12) }, {
      at: [2, 5],
      mend: "Use % (wall)",
    });
  });

  // The first row sets the width, so a short row is at fault however many are like it.
  it("is refused for short rows, no Waka, no fruit, no grid or too many columns", () => {
    assertStringIncludes(onlyError(readLayout(LINES.with(0, "%".repeat(9)))).cause, "the first row has 9");
    assertStringIncludes(onlyError(readMap(LAYOUT.replace("P", " "))).mend, "Put a P");
    assertStringIncludes(onlyError(readLayout(["%%%", "%P%", "%%%"])).mend, "Put a . ");
    for (const text of ["", "only words"]) {
      assertStringIncludes(onlyError(readLayout([text])).mend, "% for walls");
    }
    assertStringIncludes(onlyError(readLayout(["%".repeat(101), "%P.%"])).cause, "too large");
  });

  // A block's inside is empty, unless a tunnel could lead into it.
  it("has the walls that the editor would draw", () => {
    const lines = ["%%%%%%%%%", "%%%%%%%%%", "%%%%%P...", "%%%%%.%.%", "%%%%%%%%%"];
    const sketch = lines.map((line) => line.replaceAll("%", "#").replaceAll(".", "7").toLowerCase());
    const drawn = autotileWalls(lines.map((line) => "0".repeat(line.length)), sketch);
    const { source } = readMapText("thick.lay", lines.join("\n"), { ...DEFAULT_SETTINGS, tunnels: true });
    assertEquals(source?.rows, drawn.map((row) => row.replaceAll("#", "0")));
    assertEquals(buildLevel(source!).exits[2 * 9 + 8], 2);
  });

  // No damage makes the reader throw, or gives a maze that is not a rectangle of map characters.
  it("is playable or refused after any small damage", () => {
    fc.assert(
      fc.property(mangled(LAYOUT, ["%", "\n", " ", ",", "P", "#"]), (text) => {
        const { source, errors } = readMapText("mine.lay", text);
        if (!source) return assert(errors.length > 0);
        for (const row of source.rows) {
          assert(row.length === source.rows[0].length && /^[0-9pmcaiw]+$/.test(row));
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
