import { pathToFileURL } from "node:url";

/** Imports a user's module. The npm package replaces this file with one that lets Node 20 read TypeScript. */
export function importModule(absolutePath: string): Promise<Record<string, unknown>> {
  return import(pathToFileURL(absolutePath).href);
}
