import { resolve } from "node:path";
import { UsageError } from "./command.ts";

/** A path as the user means it. `deno task` moves to the project's root, and notes where they stand. */
export function userPath(path: string): string {
  return resolve(Deno.env.get("INIT_CWD") ?? ".", path);
}

function readStart(path: string, mostBytes: number): Uint8Array {
  using file = Deno.openSync(path);
  const bytes = new Uint8Array(mostBytes);
  let length = 0;
  while (length < mostBytes) {
    const count = file.readSync(bytes.subarray(length));
    if (count === null) break;
    length += count;
  }
  return bytes.subarray(0, length);
}

function causeOf(error: unknown): string {
  if (error instanceof Deno.errors.NotFound) return "There is no such file.";
  if (error instanceof Deno.errors.PermissionDenied) return "You do not have permission to read the file.";
  return "The path does not lead to a file that can be read.";
}

/** What `readUserFile` gives: the bytes, or a sentence on why there are none. */
export type FileContent = { readonly bytes: Uint8Array } | { readonly cause: string };

/** Reads an ordinary file, but never more than one byte past `limitBytes`: enough to see that it is over. */
export function readUserFile(path: string, limitBytes: number): FileContent {
  try {
    // Asked before opening, because opening a pipe waits for a writer.
    const { isFile, isDirectory } = Deno.statSync(path);
    if (isFile) return { bytes: readStart(path, limitBytes + 1) };
    return { cause: `This is ${isDirectory ? "a folder" : "a device or a pipe"}, not a file.` };
  } catch (error) {
    return { cause: causeOf(error) };
  }
}

/** The one FILE among a command's arguments. */
export function onlyFile(positionals: readonly string[]): string {
  if (positionals.length === 1) return positionals[0];
  throw new UsageError(positionals.length === 0 ? "FILE is missing." : "Give only one FILE.");
}
