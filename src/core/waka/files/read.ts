import { brief } from "../../shared/mod.ts";
import type { LevelSource } from "../level.ts";
import { DEFAULT_SETTINGS, type Settings } from "../settings.ts";
import { type Config, readConfig } from "./config.ts";
import { readRows } from "./map.ts";
import { type Problems, wholeFile } from "./problem.ts";
import { checkSize, type InputFile, textOf } from "./text.ts";

/** What came of reading a file: a level exactly when there are no errors. */
export interface Reading extends Problems {
  /** The level, or null if the file is refused. */
  readonly source: LevelSource | null;
}

/** Gives the file at a path relative to the config, written with forward slashes, or null for none. */
export type FindFile = (path: string) => InputFile | null;

/** What to say of a config that an editor has saved as, say, `mine.json.txt`. */
export const MISNAMED_CONFIG = {
  cause: "It looks like a config, but only a file whose name ends in .json is read as one.",
  mend: "Rename it so that it ends in .json.",
} as const;

/** Whether a file is read as a config rather than as a map. */
export function isConfigName(name: string): boolean {
  return /\.json$/i.test(name);
}

/** Whether a text seems to be a config, whatever its file is called. */
export function looksLikeConfig(text: string): boolean {
  return /"map"\s*:/i.test(text);
}

function bareName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** A `find` for dropped files. They have no folders, so a name alone matches, without a warning. */
export function findAmong(files: readonly InputFile[]): FindFile {
  const loosely = (name: string): string => name.normalize().toLowerCase();
  return (path) => {
    const wanted = bareName(path);
    return files.find(({ name }) => name === wanted) ??
      files.find(({ name }) => loosely(name) === loosely(wanted)) ?? null;
  };
}

function findMap(
  { path, place }: NonNullable<Config["map"]>,
  find: FindFile,
  problems: Problems,
): InputFile | null {
  const atPath = find(path);
  if (atPath) return atPath;
  const name = bareName(path);
  const beside = name === path || name === "" ? null : find(name);
  if (beside) {
    const cause = `There is no map at "${brief(path)}", so the file of that name beside the config was used.`;
    problems.warnings.push({ ...place, cause, mend: `Change it to "map": "${brief(name)}".` });
  } else {
    const mend = "Put the map beside the config (on the page, drop both together), or correct the path.";
    problems.errors.push({ ...place, cause: `There is no such map file: "${brief(path)}".`, mend });
  }
  return beside;
}

function readMap(name: string, text: string | null, settings: Settings, problems: Problems): Reading {
  const rows = text === null ? [] : readRows(name, text, settings, problems);
  return { source: problems.errors.length === 0 ? { rows, settings } : null, ...problems };
}

/** Reads a map that is already text, such as one that was pasted or bundled. */
export function readMapText(name: string, text: string, settings: Settings = DEFAULT_SETTINGS): Reading {
  const problems: Problems = { warnings: [], errors: [] };
  return readMap(name, checkSize(name, text.length, problems) ? text : null, settings, problems);
}

/**
 * Reads a config with its map, or a map with the default settings. No content makes it throw.
 *
 * `find` is asked for the config's `map`, and failing that for the bare file name.
 */
export function readLevel(file: InputFile, find: FindFile): Reading {
  const problems: Problems = { warnings: [], errors: [] };
  const text = textOf(file, problems);
  if (text === null || !isConfigName(file.name)) {
    const reading = readMap(file.name, text, DEFAULT_SETTINGS, problems);
    if (reading.source || !looksLikeConfig(text ?? "")) return reading;
    return { source: null, warnings: [], errors: [{ ...wholeFile(file.name), ...MISNAMED_CONFIG }] };
  }
  const { settings, map } = readConfig(file.name, text, problems);
  const mapFile = map && findMap(map, find, problems);
  if (!mapFile) return { source: null, ...problems };
  return readMap(mapFile.name, textOf(mapFile, problems), settings, problems);
}
