import { parseRunReplay, RunRecording } from "../../core/waka/mod.ts";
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
      const recording = RunRecording.resume(replay);
      const { marathon } = recording;
      const presenter = new RunPresenter(cabinet, marathon);
      return new LiveMatch(cabinet.host, { recording, presenter, levelOf: (game) => marathon.levelOf(game) });
    },
  };
}
