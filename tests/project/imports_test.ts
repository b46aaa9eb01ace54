import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { folderOf, typeScriptFiles } from "../support/sources.ts";
import { withTempFolder } from "../support/temp_folder.ts";
import { type ModuleGraph, readModuleGraph } from "./module_graph.ts";

/** What each folder may import besides itself. A name covers all below it, and every row that covers a file applies. */
const MAY_IMPORT: Record<string, string[]> = {
  "src/core": ["src/core/shared"],
  "src/core/waka": ["maps"],
  "src/core/editor": ["src/core/waka"],
  "src/net": ["src/core/shared", "src/core/world"],
  "src/engine": ["src/engine", "src/core/shared"],
  "src/room": ["src/engine", "src/core/shared", "src/core/world"],
  "src/cabinets": ["src/engine", "src/net", "src/core", "src/cabinets/maze", "src/cabinets/lobby"],
  "src/web": ["src/cabinets", "src/room", "src/engine", "src/net", "src/core"],
  "src/server": ["src/cli", "src/net", "src/core", "build.ts"],
  "src/cli": ["src/core"],
};

const isWithin = (path: string, folder: string) => `${path}/`.startsWith(`${folder}/`);

function importsBetweenFolders(graph: ModuleGraph): { from: string; to: string }[] {
  return [...graph].flatMap(([from, { files }]) => files.map((to) => ({ from, to })))
    .filter(({ from, to }) => folderOf(from) !== folderOf(to));
}

function forbiddenImports(graph: ModuleGraph) {
  return importsBetweenFolders(graph).filter(({ from, to }) =>
    !Object.entries(MAY_IMPORT).some(([folder, allowed]) =>
      isWithin(from, folder) && allowed.some((target) => isWithin(to, target))
    )
  );
}

function importsPastMod(graph: ModuleGraph) {
  return importsBetweenFolders(graph).filter(({ to }) => folderOf(to) && to !== `${folderOf(to)}/mod.ts`);
}

/** The cycles that a depth-first search meets, each as a chain of paths. */
function cycles(graph: ModuleGraph): string[] {
  const found: string[] = [];
  const visited = new Set<string>();
  const visit = (path: string, chain: readonly string[]) => {
    if (chain.includes(path)) found.push([...chain.slice(chain.indexOf(path)), path].join(" -> "));
    if (visited.has(path)) return;
    visited.add(path);
    for (const next of graph.get(path)?.files ?? []) visit(next, [...chain, path]);
  };
  for (const path of graph.keys()) visit(path, []);
  return found;
}

const graph = await readModuleGraph(typeScriptFiles("src"));

describe("the imports of src", () => {
  // The folders form layers, and no import points back up.
  it("reach only the folders that each folder may use", () => {
    assert(importsBetweenFolders(graph).length > 100, "the imports were not found");
    assertEquals(forbiddenImports(graph), []);
  });

  // A folder's files can then be rearranged without a change anywhere else.
  it("enter another folder only through its mod.ts", () => {
    assertEquals(importsPastMod(graph), []);
  });

  // Imports of types count too: a reader must follow them just the same.
  it("form no cycle", () => {
    assertEquals(cycles(graph), []);
  });

  // A small project breaks each rule, with a re-export, a dynamic import and an import of a type.
  it("would be caught breaking each rule", async () => {
    const files = {
      "src/cabinets/one/mod.ts": `export * from "../two/mod.ts";`,
      "src/cabinets/two/mod.ts": `export const load = () => import("../../core/pig/game.ts");`,
      "src/core/pig/game.ts": `import type { Player } from "./player.ts"; export type Game = Player[];`,
      "src/core/pig/player.ts": `import type { Game } from "./game.ts"; export type Player = { game: Game };`,
    };
    const broken = await withTempFolder(files, (root) => readModuleGraph(Object.keys(files), root));
    assertEquals({
      forbidden: forbiddenImports(broken),
      pastMod: importsPastMod(broken),
      cycles: cycles(broken),
    }, {
      forbidden: [{ from: "src/cabinets/one/mod.ts", to: "src/cabinets/two/mod.ts" }],
      pastMod: [{ from: "src/cabinets/two/mod.ts", to: "src/core/pig/game.ts" }],
      cycles: ["src/core/pig/game.ts -> src/core/pig/player.ts -> src/core/pig/game.ts"],
    });
  });
});
