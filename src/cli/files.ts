import { closeSync, openSync, readSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, parse, resolve } from "node:path";
import process from "node:process";
import {
  cleanMazeName,
  formatProblem,
  type LevelSource,
  MAX_FILE_BYTES,
  type Problem,
  type Reading,
  readLevel,
  wholeFile,
} from "../core/waka/mod.ts";
import { InputError, type Terminal, UsageError } from "./command.ts";
import { errorCodeOf } from "./streams.ts";

/** A path as the user means it. `deno task` moves to the project's root, and notes where they stand. */
export function userPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

function readStart(path: string, mostBytes: number): Uint8Array {
  const file = openSync(path, "r");
  const bytes = new Uint8Array(mostBytes);
  let length = 0;
  try {
    while (length < mostBytes) {
      const count = readSync(file, bytes.subarray(length));
      if (count === 0) break;
      length += count;
    }
  } finally {
    closeSync(file);
  }
  return bytes.subarray(0, length);
}

function causeOf(error: unknown): string {
  const code = errorCodeOf(error);
  if (code === "ENOENT") return "There is no such file.";
  if (code === "EACCES" || code === "EPERM") return "You do not have permission to read the file.";
  return "The path does not lead to a file that can be read.";
}

/** What `readUserFile` gives: the bytes, or a sentence on why there are none. */
export type FileContent = { readonly bytes: Uint8Array } | { readonly cause: string };

/** Reads an ordinary file, but never more than one byte past `limitBytes`: enough to see that it is over. */
export function readUserFile(path: string, limitBytes: number): FileContent {
  try {
    // Asked before opening, because opening a pipe waits for a writer.
    const stats = statSync(path);
    if (stats.isFile()) return { bytes: readStart(path, limitBytes + 1) };
    return { cause: `This is ${stats.isDirectory() ? "a folder" : "a device or a pipe"}, not a file.` };
  } catch (error) {
    return { cause: causeOf(error) };
  }
}

/** The one FILE among a command's arguments. */
export function onlyFile(positionals: readonly string[]): string {
  if (positionals.length === 1) return positionals[0];
  throw new UsageError(positionals.length === 0 ? "FILE is missing." : "Give only one FILE.");
}

/** A reading from disk. */
export interface LevelFile {
  /** The level and its problems. */
  readonly reading: Reading;
  /** The absolute path of every file that was looked for, found or not: saving any may change the reading. */
  readonly paths: readonly string[];
}

/** Reads a config or a map from where the user stands. Failing to open it is an error in the reading. */
export function readLevelFile(path: string): LevelFile {
  const paths = [userPath(path)];
  const content = readUserFile(paths[0], MAX_FILE_BYTES);
  if ("cause" in content) {
    const error = { ...wholeFile(path), ...content, mend: "Give the path of a map or a .json config." };
    return { reading: { source: null, warnings: [], errors: [error] }, paths };
  }
  const reading = readLevel({ name: path, ...content }, (mapPath) => {
    const absolute = resolve(dirname(paths[0]), mapPath);
    paths.push(absolute);
    const map = readUserFile(absolute, MAX_FILE_BYTES);
    return "cause" in map
      ? null
      : { name: isAbsolute(mapPath) ? mapPath : join(dirname(path), mapPath), ...map };
  });
  return { reading, paths };
}

/** What to call the maze of a reading: the name of its map's file, as the page does. */
export function mazeNameOf({ paths }: LevelFile): string {
  return cleanMazeName(parse(paths.at(-1)!).name);
}

function labelled(label: string, problems: readonly Problem[]): string[] {
  return problems.map((problem) => `${label}: ${formatProblem(problem)}`);
}

/**
 * Reads a config or a map for a command, and prints its warnings to standard error.
 *
 * @throws {InputError} With every error, if the file is refused.
 */
export function loadLevelFile(path: string, terminal: Terminal): LevelSource {
  return acceptReading(readLevelFile(path).reading, terminal);
}

/**
 * Prints a reading's warnings to standard error, and gives its level.
 *
 * @throws {InputError} With every error, if the file was refused.
 */
export function acceptReading({ source, warnings, errors }: Reading, terminal: Terminal): LevelSource {
  for (const warning of labelled("warning", warnings)) terminal.err(`${warning}\n`);
  if (!source) throw new InputError(labelled("error", errors).join("\n"));
  return source;
}
