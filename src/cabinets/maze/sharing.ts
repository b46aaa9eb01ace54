import { encodeReplayFile, encodeReplayLink, type Replay, REPLAY_EXTENSION } from "../../core/waka/mod.ts";
import type { Shareable } from "../../engine/cabinet/mod.ts";

/** A maze's name as the safe first part of a file's name. */
export function fileStem(name: string): string {
  return name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "maze";
}

/** A replay as a link and as a file. */
export function shareableReplay(replay: Replay): Shareable {
  return {
    title: `Replay: ${replay.name}`,
    note: "The link holds the whole game. Open it, or drop the file on the page, to watch.",
    link: `#replay=${encodeReplayLink(replay)}`,
    files: [{ name: fileStem(replay.name) + REPLAY_EXTENSION, text: encodeReplayFile(replay) }],
  };
}
