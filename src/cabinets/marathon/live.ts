import { Marathon, parseRunReplay } from "../../core/waka/mod.ts";
import type { LiveFeeds } from "../../engine/scenes/mod.ts";
import { LiveMatch, matchBroadcasts, type ShownMatch } from "../maze/mod.ts";
import type { SavedRun } from "./match.ts";
import { type RunCabinet, RunPresenter } from "./presenter.ts";

/** The feeds of Marathon's runs. */
export function runFeeds(cabinet: RunCabinet, shown: () => ShownMatch<SavedRun> | null): LiveFeeds {
  return {
    broadcast: matchBroadcasts(shown, ({ run, ticks, keys }) => ({ run, ticks, keys })),
    watch(start) {
      const replay = parseRunReplay(start);
      if (!replay) throw new RangeError("The feed does not start with a run.");
      const simulation = new Marathon(replay.run);
      const presenter = new RunPresenter(cabinet, simulation);
      return new LiveMatch(cabinet.host, { simulation, tracks: replay, presenter });
    },
  };
}
