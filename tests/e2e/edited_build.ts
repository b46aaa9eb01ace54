import { cp, symlink } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import { readSiteFiles, type SiteFiles } from "../../src/server/static_site.ts";
import { ROOT } from "../support/sources.ts";

/** The site, built from a copy of the project in which one file is edited. */
export async function buildEdited(path: string, edit: (text: string) => string): Promise<SiteFiles> {
  const copy = await Deno.makeTempDir();
  try {
    for (const part of ["src", "static", "maps", "tests/support", "build.ts", "tools/build", "LICENSE"]) {
      await cp(join(ROOT, part), join(copy, part), { recursive: true });
    }
    await symlink(join(ROOT, "node_modules"), join(copy, "node_modules"));
    await Deno.writeTextFile(join(copy, path), edit(await Deno.readTextFile(join(copy, path))));
    const { buildSite } = await import(pathToFileURL(join(copy, "build.ts")).href);
    await buildSite(join(copy, "dist"));
    return readSiteFiles(join(copy, "dist"));
  } finally {
    await esbuild.stop();
    await Deno.remove(copy, { recursive: true });
  }
}
