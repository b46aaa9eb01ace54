import mainConfig from "../../../maps/config.json" with { type: "json" };
import mainMap from "../../../maps/map.txt" with { type: "text" };
import type { LevelSource } from "../level.ts";
import { DEFAULT_SETTINGS, type Settings } from "../settings.ts";

/** A maze that comes with the game. */
export interface BuiltInMaze {
  /** What a picker calls it. */
  readonly name: string;
  /** One short line on its character. */
  readonly blurb: string;
  /** Its cells and settings. */
  readonly source: LevelSource;
}

/** A config file of ours, typed as a JSON import is. */
type Config = Omit<Settings, "speed" | "tunnels"> & { map: string; speed: number; tunnels?: boolean };

// Our own files are tidy, so the page can start without loading the full reader.
function sourceOf(mapText: string, { map: _, ...settings }: Config): LevelSource {
  return { rows: mapText.trim().split(/\s+/), settings: { ...DEFAULT_SETTINGS, ...settings } as Settings };
}

/** The mazes in maps/: the main one, then the others from gentle to hard. */
export const BUILT_IN_MAZES: readonly BuiltInMaze[] = [
  { name: "Arcade", blurb: "The house maze. Four ghosts, one can.", source: sourceOf(mainMap, mainConfig) },
];
