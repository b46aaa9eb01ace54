import {
  type AnyReplay,
  encodeReplayFile,
  encodeReplayLink,
  parseReplay,
  parseRunReplay,
  REPLAY_EXTENSION,
} from "../../core/waka/mod.ts";
import type { CabinetHost, Shareable } from "../../engine/cabinet/mod.ts";
import type { RecordFormat } from "../../engine/storage/mod.ts";

/** A maze's name as the safe first part of a file's name. */
export function fileStem(name: string): string {
  return name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "maze";
}

/** A replay as a link and as a file. */
export function shareableReplay(replay: AnyReplay): Shareable {
  return {
    title: `Replay: ${replay.name}`,
    note: "The link holds the whole game. Open it, or drop the file on the page, to watch.",
    link: `#replay=${encodeReplayLink(replay)}`,
    files: [{ name: fileStem(replay.name) + REPLAY_EXTENSION, text: encodeReplayFile(replay) }],
  };
}

const FORMAT: RecordFormat<AnyReplay> = {
  name: "replay",
  version: 1,
  parse: (data) => parseReplay(data) ?? parseRunReplay(data),
};
const ID = "last";

/** Stores the replay of a game that has just ended, and puts it in the menu. */
export function keepReplay(host: Pick<CabinetHost, "records" | "offerReplay">, replay: AnyReplay): void {
  host.records(FORMAT).put(ID, replay);
  host.offerReplay(() => shareableReplay(replay));
}

/** Gives `listener` the stored replay, if there is one, and each that another tab or an import stores. */
export function followLastReplay(
  host: Pick<CabinetHost, "records">,
  listener: (replay: AnyReplay) => void,
): void {
  const records = host.records(FORMAT);
  const read = (): void => {
    const replay = records.get(ID);
    if (replay) listener(replay);
  };
  records.watch(read);
  read();
}
