// Takes the place of src/cli/import_module.ts in the npm package, since Node 20 cannot read TypeScript.
import { register } from "node:module";
import process from "node:process";
import { pathToFileURL } from "node:url";

/** Imports a user's module, which may be TypeScript or import some. */
export function importModule(absolutePath: string): Promise<Record<string, unknown>> {
  register("./typescript_hooks.js", import.meta.url);
  process.setSourceMapsEnabled(true);
  return import(pathToFileURL(absolutePath).href);
}
