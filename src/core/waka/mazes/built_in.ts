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
function builtIn(name: string, blurb: string, map: string, { map: _, ...config }: Config): BuiltInMaze {
  const settings = { ...DEFAULT_SETTINGS, ...config } as Settings;
  return { name, blurb, source: { rows: map.trim().split(/\s+/), settings } };
}

/**
 * The mazes in maps/: the main one, then the others from gentle to hard.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { buildLevel, BUILT_IN_MAZES } from "@waka-arcade/core/waka";
 *
 * const garden = BUILT_IN_MAZES.find(({ name }) => name === "Garden")!;
 * assertEquals(buildLevel(garden.source).ghosts.length, 2);
 * ```
 */
export const BUILT_IN_MAZES: readonly BuiltInMaze[] = [
  builtIn("Arcade", "The house maze. Four ghosts, one can.", mainMap, mainConfig),
  builtIn("Garden", "Two ghosts and many ways round.", gardenMap, gardenConfig),
  builtIn("Subway", "Three tunnels to lose them in.", subwayMap, subwayConfig),
  builtIn("Manor", "Plain ghosts haunt rooms with narrow doors.", manorMap, manorConfig),
  builtIn("Whirlpool", "Long rings with few ways out.", whirlpoolMap, whirlpoolConfig),
  builtIn("Furnace", "Six ghosts at double speed.", furnaceMap, furnaceConfig),
];
