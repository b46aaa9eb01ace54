import { dirname, join } from "node:path/posix";
import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { sources, withoutComments } from "../support/sources.ts";

/** What each folder may import besides itself. One file may be named in place of its folder. */
const MAY_IMPORT: Record<string, string[]> = {
  random: [],
  waka: ["random", "../maps"],
  pig: ["random"],
  editor: ["random", "waka"],
  net: ["random", "waka"],
  storage: ["random", "waka"],
  arcade: ["random"],
  screens: ["random", "waka", "pig", "editor", "net", "arcade/face.ts", "arcade/batch.ts"],
  cabinets: ["random", "waka", "pig", "editor", "net", "storage", "screens", "arcade/face.ts"],
  browser: ["random", "waka", "net", "storage", "arcade", "screens", "cabinets"],
  cli: ["random", "waka", "pig"],
  server: ["random", "waka", "net", "cli", "../build.ts"],
};

const PURE = ["random", "waka", "pig", "editor", "net"];
const PURE_PACKAGES = ["valibot", "jsonc-parser", "fflate/browser"];
const IMPURE =
  /\b(Deno|window|navigator|location|globalThis|process|performance|crypto)\.[a-zA-Z]|\bdocument\.(createElement|body|query|getElement)|\b(localStorage|WebSocket|Math\.random|Date\.now|new Date|(setTimeout|setInterval|requestAnimationFrame|fetch)(?=\())\b/;

const files = [...sources()].map(([path, text]) => {
  const code = withoutComments(text);
  const specifiers = [...code.matchAll(/(?:\bfrom |^import |\bimport\()"([^"]+)"/gm)].map(([, name]) => name);
  return { path, folder: path.split("/")[0], code, specifiers };
});

describe("the source's layers", () => {
  // The folders form layers, and no import points back up.
  it("import only what their folder may", () => {
    const imports = files.flatMap(({ path, folder, specifiers }) =>
      specifiers.filter((name) => name.startsWith(".")).map((name) => ({
        path,
        folder,
        to: join(dirname(path), name),
      }))
    );
    assert(imports.length > 500, "the imports were not found");
    const stray = imports.filter(({ folder, to }) =>
      ![folder, ...MAY_IMPORT[folder]].some((ok) => `${to}/`.startsWith(`${ok}/`))
    );
    assertEquals(stray, []);
  });

  // The games, the editor and the netcode must give the same result anywhere.
  it("keep the pure folders free of the DOM, three.js, Deno, clocks and Math.random", () => {
    const faults = files.filter(({ folder }) => PURE.includes(folder)).flatMap(({ path, code, specifiers }) =>
      [
        ...specifiers.filter((name) => !name.startsWith(".") && !PURE_PACKAGES.includes(name)),
        ...code.match(IMPURE)?.slice(0, 1) ?? [],
      ].map((fault) => `${path}: ${fault}`)
    );
    assertEquals(faults, []);
  });

  // The search for impure code must be able to find some.
  it("would notice impure code", () => {
    for (const path of ["browser/loop.ts", "browser/sound/synth.ts", "cli/command.ts"]) {
      assert(IMPURE.test(files.find((file) => file.path === path)!.code), path);
    }
  });
});
