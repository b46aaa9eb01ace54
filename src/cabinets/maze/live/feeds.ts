import * as v from "valibot";
import {
  BUILT_IN_MAZES,
  classicSimulation,
  type LevelSource,
  type NamedMaze,
  parseReplay,
  type Replay,
  sharedMaze,
  type Simulation,
  stepRound,
} from "../../../core/waka/mod.ts";
import type { CabinetHost } from "../../../engine/cabinet/mod.ts";
import type { Broadcast, LiveFeeds } from "../../../engine/scenes/mod.ts";
import type { Match, SavedGame } from "../match.ts";
import { MazePresenter } from "../presenter.ts";
import { KeyBroadcast } from "./key_feed.ts";
import { LiveMatch } from "./live_match.ts";

/** The scene of a recorded game on this computer, as far as a feed needs it. */
export interface ShownMatch<Saved extends SavedGame> {
  readonly match: Match<Saved>;
  readonly paused: boolean;
}

/** Gives the broadcast of whichever match is `shown`. `startOf` makes a feed's first entry. */
export function matchBroadcasts<Saved extends SavedGame>(
  shown: () => ShownMatch<Saved> | null,
  startOf: (replay: Saved["replay"]) => unknown,
): () => Broadcast | null {
  let last: { scene: ShownMatch<Saved>; match: Match<Saved>; broadcast: Broadcast } | undefined;
  return () => {
    const scene = shown();
    if (!scene) return null;
    const { match } = scene;
    // A result stays on the screen while the next match waits at its first tick.
    if (last?.scene === scene && (last.match === match || match.game.tick === 0)) return last.broadcast;
    const broadcast = new KeyBroadcast({
      get ticks() {
        return match.keys.ticks;
      },
      get paused() {
        return scene.paused;
      },
      get over() {
        return match.over;
      },
      start: () => startOf(match.save().replay),
      inputsAt: (tick) => match.keys.inputsAt(tick),
    });
    last = { scene, match, broadcast };
    return broadcast;
  };
}

/** A maze as a feed holds it: a built-in one's index, or any other's cells and settings. Its name is left out. */
export function feedMazeOf(maze: NamedMaze): number | LevelSource {
  const { source } = sharedMaze(maze);
  const text = JSON.stringify(source);
  const index = BUILT_IN_MAZES.findIndex((builtIn) => JSON.stringify(sharedMaze(builtIn).source) === text);
  return index < 0 ? source : index;
}

/** A maze from `feedMazeOf`, with a name of our own. Its source is still unchecked. */
export function namedFeedMaze(maze: unknown): { readonly name: string; readonly source: unknown } {
  return (typeof maze === "number" && BUILT_IN_MAZES.at(maze)) || { name: "Their own maze", source: maze };
}

const StartSchema = v.object({
  maze: v.unknown(),
  options: v.unknown(),
  ticks: v.number(),
  keys: v.unknown(),
});

/** The feeds of a cabinet that plays one maze at a time. */
export function mazeFeeds(
  host: CabinetHost,
  shown: () => ShownMatch<SavedGame & { readonly replay: Replay }> | null,
): LiveFeeds {
  return {
    broadcast: matchBroadcasts(shown, (replay) => {
      const { options, ticks, keys } = replay;
      return { maze: feedMazeOf(replay), options, ticks, keys };
    }),
    watch(start) {
      const { maze, ...game } = v.parse(StartSchema, start);
      const replay = parseReplay({ ...game, ...namedFeedMaze(maze) });
      if (!replay) throw new RangeError("The feed does not start with a replay.");
      const classic = classicSimulation(replay);
      const level = classic.levelOf(classic.start);
      // The next game has a feed of its own, so a result stays.
      const simulation: Simulation = { ...classic, step: (game, inputs) => stepRound(level, game, inputs) };
      const presenter = new MazePresenter(level, replay.name.toUpperCase());
      return new LiveMatch(host, { simulation, tracks: replay, presenter });
    },
  };
}
