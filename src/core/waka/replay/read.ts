import { type Decoded, refusal } from "../../shared/mod.ts";
import { decodeText } from "../files/text.ts";
import { decodeReplayFile, decodeReplayLink, isReplayFile, MAX_REPLAY_BYTES, REPLAY_FILE } from "./format.ts";
import type { Replay } from "./replay.ts";

const LINK_MARK = "#replay=";

/** The replay in a replay file, or in a file that holds a link. One byte past the limit is enough for a refusal. */
export function readReplay(bytes: Uint8Array): Decoded<Replay> {
  if (bytes.length > MAX_REPLAY_BYTES) return refusal(REPLAY_FILE, "oversized");
  const text = decodeText(bytes);
  const link = isReplayFile(text) ? undefined : text.split(LINK_MARK)[1];
  return link === undefined ? decodeReplayFile(text) : decodeReplayLink(link);
}
