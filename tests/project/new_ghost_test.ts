import { cp } from "node:fs/promises";
import { join } from "node:path";
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { GHOST_KINDS } from "../../src/core/waka/mod.ts";
import { ROOT } from "../support/sources.ts";
import { withTempFolder } from "../support/temp_folder.ts";
import type { GhostReport } from "./new_ghost_probe.ts";

const PROBE = "tests/project/new_ghost_probe.ts";
const COPIED = ["src", "maps", "build.ts", "tools/build", "deno.json", "deno.lock", "tests/support", PROBE];

const TABLE_START = "export const GHOSTS = {\n";
const ENTRY = `lurker: {
  tile: "l",
  name: "Lurker",
  habit: "WAITS BELOW",
  corner: ({ level }) => [level.width - 1, 1],
  chase: ({ level, self }) => [self[0], level.height - 1],
  colour: 0xb080ff,
  shape: ["V-9H10V-1", 10],
  tool: ["LURK", "a ghost that waits below."],
  poster: { colour: "#b080ff", outline: "M-8 9V-8H8V9z", words: ["LIES IN WAIT"], route: "M216 262V290" },
} satisfies GhostType as GhostType,
`;

// The ghost can go left to Waka, right to its corner, or down to its CHASE target.
const MAP = ["111111111", "1p700l001", "111110111", "111110111", "111110111", "111111111"].join("\n");

async function deno(folder: string, command: string, ...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    // The copy has no node_modules, and takes its packages from Deno's cache.
    args: [command, "--node-modules-dir=none", ...args],
    cwd: folder,
    env: { INIT_CWD: folder },
  }).output();
  assertEquals(code, 0, new TextDecoder().decode(stderr));
  return new TextDecoder().decode(stdout);
}

describe("a sixth ghost", () => {
  // A copy of the project gains the entry and nothing else.
  it("is one entry in the ghost table", async () => {
    await withTempFolder({ "map.txt": MAP }, async (folder) => {
      for (const path of COPIED) await cp(join(ROOT, path), join(folder, path), { recursive: true });
      const tablePath = join(folder, "src/core/waka/ghost_table.ts");
      const table = await Deno.readTextFile(tablePath);
      assertStringIncludes(table, TABLE_START);
      await Deno.writeTextFile(tablePath, table.replace(TABLE_START, TABLE_START + ENTRY));
      const typeCheck = 'export const kind: import("./core/waka/public.ts").GhostKind = "lurker";';
      await Deno.writeTextFile(join(folder, "src/kind.ts"), typeCheck);
      await deno(folder, "check", "src");

      const report: GhostReport = JSON.parse(await deno(folder, "run", "-A", PROBE, MAP));
      const { kinds, warnings, advice, cells, editor, title, posters } = report;
      assertEquals({ kinds, warnings }, { kinds: ["lurker"], warnings: [] });
      assertStringIncludes(advice, "g, a, c, i, l or w (ghosts)");
      assertEquals(cells, { scatter: [7, 1], chase: [5, 3] });

      const isItsSprite = (name: string) => name.startsWith("lurker");
      assert(editor.texts.includes("LURK") && editor.sprites.some(isItsSprite), "the editor lacks its tool");
      for (const text of ["LURKER", "WAITS BELOW"]) {
        assert(title.texts.includes(text), `the title lacks ${text}`);
      }
      assert(title.sprites.some(isItsSprite), "the title lacks its sprite");

      assertEquals(posters.length, GHOST_KINDS.length + 1);
      for (const part of ["LURKER", "LIES IN WAIT", "M-8 9V-8H8V9z", "M216 262V290"]) {
        assert(posters[0].includes(part), `its poster lacks ${part}`);
      }

      assertStringIncludes(
        await deno(folder, "run", "-A", "src/cli/waka.ts", "check", "map.txt"),
        "1 lurker",
      );
    });
  });
});
