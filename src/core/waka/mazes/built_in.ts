import mainConfig from "../../../../maps/config.json" with { type: "json" };
import furnaceConfig from "../../../../maps/furnace.json" with { type: "json" };
import furnaceMap from "../../../../maps/furnace.txt" with { type: "text" };
import gardenConfig from "../../../../maps/garden.json" with { type: "json" };
import gardenMap from "../../../../maps/garden.txt" with { type: "text" };
import manorConfig from "../../../../maps/manor.json" with { type: "json" };
import manorMap from "../../../../maps/manor.txt" with { type: "text" };
import mainMap from "../../../../maps/map.txt" with { type: "text" };
import subwayConfig from "../../../../maps/subway.json" with { type: "json" };
import subwayMap from "../../../../maps/subway.txt" with { type: "text" };
import whirlpoolConfig from "../../../../maps/whirlpool.json" with { type: "json" };
import whirlpoolMap from "../../../../maps/whirlpool.txt" with { type: "text" };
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
  { name: "Garden", blurb: "Two ghosts and many ways round.", source: sourceOf(gardenMap, gardenConfig) },
  { name: "Subway", blurb: "Three tunnels to lose them in.", source: sourceOf(subwayMap, subwayConfig) },
  {
    name: "Manor",
    blurb: "Plain ghosts haunt rooms with narrow doors.",
    source: sourceOf(manorMap, manorConfig),
  },
  {
    name: "Whirlpool",
    blurb: "Long rings with few ways out.",
    source: sourceOf(whirlpoolMap, whirlpoolConfig),
  },
  { name: "Furnace", blurb: "Six ghosts at double speed.", source: sourceOf(furnaceMap, furnaceConfig) },
];
