import { dirname, isAbsolute, join, resolve } from "node:path";
import {
  formatProblem,
  type LevelSource,
  MAX_FILE_BYTES,
  type Problem,
  type Reading,
  readLevel,
  wholeFile,
} from "../core/waka/mod.ts";
import { InputError, type Terminal } from "./command.ts";
import { readUserFile, userPath } from "./user_file.ts";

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
