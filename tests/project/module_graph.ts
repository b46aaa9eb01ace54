import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../support/sources.ts";
import { withTempFolder } from "../support/temp_folder.ts";

/** What one file imports, whether statically, dynamically or only for its types. */
export interface Imports {
  /** By their paths from the root. */
  readonly files: readonly string[];
  /** By the names that the file uses, such as `three` or `node:fs`. */
  readonly packages: readonly string[];
}

/** Each file's imports, by its path from the root. */
export type ModuleGraph = ReadonlyMap<string, Imports>;

/** The part of `deno info --json` that is read. */
interface DenoInfo {
  modules: {
    specifier: string;
    dependencies?: { specifier: string; code?: { specifier?: string }; type?: { specifier?: string } }[];
  }[];
}

/** Asks Deno what these files import. */
export async function readModuleGraph(paths: readonly string[], root = ROOT): Promise<ModuleGraph> {
  const rootUrl = `${pathToFileURL(root).href}/`;
  // `deno info` takes one file, so it is given one that imports them all.
  const entry = paths.map((path) => `import "${rootUrl}${path}";\n`).join("");
  const { modules }: DenoInfo = await withTempFolder({ "entry.ts": entry }, (folder) => {
    const args = ["info", "--json", "--config", join(ROOT, "deno.json"), join(folder, "entry.ts")];
    return JSON.parse(execFileSync(Deno.execPath(), args, { encoding: "utf8", maxBuffer: Infinity }));
  });
  return new Map(paths.map((path) => {
    const { dependencies = [] } = modules.find(({ specifier }) => specifier === rootUrl + path)!;
    const files: string[] = [];
    const packages: string[] = [];
    for (const { specifier, code, type } of dependencies) {
      const url = (code ?? type)?.specifier ?? "";
      if (url.startsWith(rootUrl)) files.push(url.slice(rootUrl.length));
      else packages.push(specifier);
    }
    return [path, { files, packages }];
  }));
}
