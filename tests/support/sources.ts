import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The project's folder. */
export const ROOT = join(import.meta.dirname!, "..", "..");

/** The text of a file, given by its path from the project's folder. */
export function readProjectFile(path: string): string {
  return readFileSync(join(ROOT, path), "utf8");
}

/** Every TypeScript file in a folder and below it, by its path from the project's folder, such as `src/web/main.ts`. */
export function typeScriptFiles(folder: string): string[] {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => `${folder}/${path.replaceAll("\\", "/")}`)
    .sort();
}

/** Source text without its comments. */
export function withoutComments(text: string): string {
  return text.replace(/\/\*[^]*?\*\/|(?<=^|\s)\/\/.*/g, "");
}

/** The folder whose `mod.ts` stands for a file of src. Core, engine and cabinets have one in each subfolder. */
export function folderOf(path: string): string | undefined {
  return path.match(/^src\/((core|engine|cabinets)\/)?[^/]+/)?.[0];
}
