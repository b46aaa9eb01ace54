import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The project's folder. */
export const ROOT = join(import.meta.dirname!, "..", "..");

/** The text of every TypeScript file in src, by its path from there, such as `waka/step.ts`. */
export function sources(): Map<string, string> {
  const paths = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" });
  return new Map(
    paths.filter((path) => path.endsWith(".ts")).sort()
      .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(ROOT, "src", path), "utf8")]),
  );
}

/** Source text without its comments. */
export function withoutComments(text: string): string {
  return text.replace(/\/\*[^]*?\*\/|(?<=^|\s)\/\/.*/g, "");
}
