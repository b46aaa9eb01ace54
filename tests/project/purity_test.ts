// The games, the editor and the netcode must give the same result in any runtime, at any time.
import { join } from "node:path";
import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import config from "../../deno.json" with { type: "json" };
import { readProjectFile, ROOT, typeScriptFiles, withoutComments } from "../support/sources.ts";
import { withTempFolder } from "../support/temp_folder.ts";
import { readModuleGraph } from "./module_graph.ts";

const PURE_FILES = ["src/core", "src/net"].flatMap(typeScriptFiles);
const PURE_PACKAGES = ["valibot", "jsonc-parser", "fflate/browser"];

/** The few web APIs that pure code may use: every runtime has them, and they only convert data. */
const PURE_GLOBALS = `
  declare function atob(base64: string): string;
  declare function btoa(binary: string): string;
  declare class TextEncoder {
    encode(text: string): Uint8Array;
  }
  declare class TextDecoder {
    constructor(encoding?: string, options?: { fatal?: boolean });
    decode(bytes?: Uint8Array, options?: { stream?: boolean }): string;
  }
  declare class URL {
    constructor(url: string, base?: string);
    readonly href: string;
    readonly hostname: string;
  }
`;

/** What the language itself offers, and so no type check can refuse: the clock, chance and the global object. */
const IMPURE_BUILT_INS =
  /\b(Math\.random|Date\.now|Temporal\.Now|globalThis)\b|\bnew Date\b(?!\([^)])|\bDate\(\)/g;

/** Type-checks files against the language and `PURE_GLOBALS` alone. Gives the compiler's complaints. */
function checkWithoutPlatformTypes(paths: readonly string[]): Promise<{ passed: boolean; errors: string }> {
  const pureConfig = {
    imports: config.imports,
    nodeModulesDir: "manual",
    lock: false,
    compilerOptions: { ...config.compilerOptions, lib: ["esnext"], types: ["./globals.d.ts"] },
  };
  return withTempFolder(
    { "deno.json": JSON.stringify(pureConfig), "globals.d.ts": PURE_GLOBALS },
    async (folder) => {
      await Deno.symlink(join(ROOT, "node_modules"), join(folder, "node_modules"), { type: "junction" });
      const { success, stderr } = await new Deno.Command(Deno.execPath(), {
        args: ["check", "--quiet", "--config", join(folder, "deno.json"), ...paths],
        env: { NO_COLOR: "1" },
      }).output();
      return { passed: success, errors: new TextDecoder().decode(stderr) };
    },
  );
}

const impureBuiltInsIn = (text: string): string[] => withoutComments(text).match(IMPURE_BUILT_INS) ?? [];

describe("src/core and src/net", () => {
  // Any use of the page, of Deno or of a timer is then an unknown name.
  it("type-check without the types of the DOM or Deno", async () => {
    const result = await checkWithoutPlatformTypes(PURE_FILES.map((path) => join(ROOT, path)));
    assertEquals(result, { passed: true, errors: "" });
  });

  // The same check must refuse a file that the project's own settings accept.
  it("would be caught using the DOM, Deno or a timer", async () => {
    const text =
      "export const used = [document.title, sessionStorage, Deno.pid, performance, setTimeout, process];";
    const { passed, errors } = await withTempFolder(
      { "impure.ts": text },
      (folder) => checkWithoutPlatformTypes([join(folder, "impure.ts")]),
    );
    assertEquals({ passed, unknown: errors.match(/(?<=Cannot find name ')\w+/g)?.join(" ") }, {
      passed: false,
      unknown: "document sessionStorage Deno performance setTimeout process",
    });
  });

  // three.js and Node's modules bring their own types, so the type check would let them in.
  it("import only pure packages", async () => {
    const used = [...await readModuleGraph(PURE_FILES)].flatMap(([, { packages }]) => packages);
    assertEquals(new Set(used), new Set(PURE_PACKAGES));
  });

  // Time and chance are passed in, as ticks and seeds.
  it("read no clock and no Math.random", () => {
    const found = PURE_FILES.flatMap((path) =>
      impureBuiltInsIn(readProjectFile(path)).map((use) => ({ path, use }))
    );
    assertEquals(found, []);
  });

  // A date made from a given time is pure, and so is a comment.
  it("would be caught reading the clock or Math.random", () => {
    const text = "f(Math.random(), Date.now(), new Date(), new Date(ms), globalThis.x); // Temporal.Now";
    assertEquals(impureBuiltInsIn(text), ["Math.random", "Date.now", "new Date", "globalThis"]);
  });
});
