import * as v from "valibot";
import { type Decoded, decodeLink, encodeLink, type LinkFormat, UNPRINTABLE } from "../../shared/mod.ts";
import type { LevelSource } from "../level.ts";
import { LevelSourceSchema } from "./schema.ts";

/** The most characters in a maze's name. */
export const MAX_NAME_CHARS = 40;

/** A maze's name on one line, without control or bidi characters, cut to the limit and never empty. */
export function cleanMazeName(name: string): string {
  const line = name.replace(/\s/g, " ").replace(UNPRINTABLE, "").replace(/ +/g, " ").trim();
  return [...line.slice(0, 2 * MAX_NAME_CHARS)].slice(0, MAX_NAME_CHARS).join("").trim() || "Untitled";
}

/** A maze with its settings and the name that people know it by. */
export interface NamedMaze {
  /** Its name, as `cleanMazeName` leaves it. */
  readonly name: string;
  /** Its cells and settings. */
  readonly source: LevelSource;
}

const MAZE_LINK: LinkFormat = { noun: "maze link", version: 1, maxBytes: 64 * 1024 };

/** A named maze in untrusted JSON data. The name comes out cleaned. */
export const NamedMazeSchema: v.GenericSchema<unknown, NamedMaze> = v.object({
  name: v.pipe(v.string(), v.transform(cleanMazeName)),
  source: LevelSourceSchema,
});

/** Only the fields that are shared, in a fixed order: callers may hold more, such as a whole `Level`. */
export function sharedMaze({ name, source: { rows, settings } }: NamedMaze): NamedMaze {
  const { lives, speed, modeLengths, frightenedLength, sodaLength, tunnels } = settings;
  return {
    name: cleanMazeName(name),
    source: { rows, settings: { lives, speed, modeLengths, frightenedLength, sodaLength, tunnels } },
  };
}

/** The URL-safe text that follows `#maze=` in a share link. */
export function encodeMaze(maze: NamedMaze): string {
  return encodeLink(MAZE_LINK, sharedMaze(maze));
}

/** The maze in a text from `encodeMaze`, or why it cannot be opened. No text makes it throw. */
export function decodeMaze(text: string): Decoded<NamedMaze> {
  return decodeLink(MAZE_LINK, text, NamedMazeSchema);
}
